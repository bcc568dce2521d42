// The class page, and each student's feedback page.
#pragma once

#include "instructor/batch/review_list.hpp"
#include "instructor/batch/work/cached_grader.hpp"

namespace nqlab {

class Pages {
public:
    explicit Pages(const Grader& grader);

    // The report must already have been through withoutHiddenDetails().
    [[nodiscard]] std::string feedback(const GradedUpload& judged, const Mark& mark) const;
    [[nodiscard]] std::string replay(const std::string& data) const { return player.render(data); }
    // `facts` say what was graded, and where the marks go.
    [[nodiscard]] std::string classPage(const std::vector<Mark>& marks,
                                        const std::vector<ReviewList>& reviewLists,
                                        const std::vector<std::string>& facts) const;

private:
    const Lab& lab;
    ReplayPage player;
    // The templates, styles and scripts, by file name.
    std::map<std::string, std::string> parts;
};

// The address of a student's page in `folder`, for an href.
std::string pageLink(const std::string& folder, const std::string& id);

// A link from the class page to the student's own.
std::string feedbackLink(const Student& student, const std::string& text);

// Escapes each text, and wraps it in an HTML element with this tag.
std::string elementsOf(const char* tag, const std::vector<std::string>& texts);

}  // namespace nqlab
