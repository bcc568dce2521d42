// The class page, and each student's feedback page. They are made from the templates in page/.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "course/course.hpp"
#include "course/review/concern.hpp"
#include "host/play/grader.hpp"

namespace nqlab {

// Fills in the Mustache template of this name. An empty text counts as false. Long lists are best
// rendered an item at a time, since Mustache needs far more memory for a value than its HTML does.
using Render =
    std::function<std::string(const std::string& name, const nlohmann::ordered_json& values)>;

// May be used from several threads.
class Pages {
public:
    explicit Pages(const Grader& grader);

    // It leaves out the details of hidden cases. `reader` is whom it is addressed to.
    [[nodiscard]] std::string feedback(const Judged& judged, const Grade& grade,
                                       const std::string& reader) const;
    [[nodiscard]] std::string replay(const std::string& data) const { return player.render(data); }
    [[nodiscard]] std::string classPage(const std::vector<Grade>& grades, const Course& course,
                                        const std::vector<ConcernList>& lists) const;

private:
    std::string title;
    ReplayPage player;
    std::map<std::string, std::string> files;  // the templates, styles and scripts, by name
    Render render;
};

// The address of a student's page in `folder`, for an href.
std::string pageLink(const std::string& folder, const std::string& id);

}  // namespace nqlab
