// The class page, and each student's feedback page.
#pragma once

#include "instructor/batch/attention.hpp"
#include "instructor/batch/work/marker.hpp"

namespace nqlab {

class Pages {
public:
    explicit Pages(const Grader& grader);

    // The report must have lost its hidden details already.
    [[nodiscard]] std::string feedback(const Judged& judged, const Mark& mark) const;
    [[nodiscard]] std::string replay(const std::string& data) const { return player.render(data); }
    // `facts` say what was graded, and where the marks go.
    [[nodiscard]] std::string classPage(const std::vector<Mark>& marks,
                                        const std::vector<Attention>& attention,
                                        const std::vector<std::string>& facts) const;

private:
    const Lab& lab;
    ReplayPage player;
    std::map<std::string, std::string>
        parts;  // templates, styles and scripts, by their files' names
};

// The address of a student's page in `folder`, for an href.
std::string pageLink(const std::string& folder, const std::string& id);

// A link from the class page to the student's own.
std::string feedbackLink(const Student& student, const std::string& text);

// Each text, escaped, in an element of its own.
std::string elementsOf(const char* tag, const std::vector<std::string>& texts);

}  // namespace nqlab
