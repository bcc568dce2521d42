// A batch's pages. They are made from the templates in page/.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "course/batch/batch_inputs.hpp"
#include "course/batch/grade_timeline.hpp"
#include "course/course.hpp"
#include "course/review/concern.hpp"
#include "hosts/linux/play/grader.hpp"

namespace nqlab {

// Fills in the Mustache template of this name. An empty text counts as false. Long lists are best
// rendered an item at a time, since Mustache needs far more memory for a value than its HTML does.
using Render =
    std::function<std::string(const std::string& name, const nlohmann::ordered_json& values)>;

// What the pages about the whole class need of one student's work.
struct StudentParts {
    std::string marking = {};    // their code, findings and replay, compressed
    std::string interview = {};  // their sheet, as HTML
};

struct GradedClass {
    std::vector<Grade> grades = {};               // in the order of the students
    std::vector<StudentParts> parts = {};         // likewise
    std::set<std::string> returned = {};          // the names of the files for return.zip
    std::set<std::string> replayedMistakes = {};  // those that have a page in mistakes/
};

// A student's page, and their part of the matching page about the whole class.
struct PageAndPart {
    std::string page;
    std::string part;
};

// May be used from several threads.
class Pages {
public:
    explicit Pages(const Grader& grader);

    // It leaves out the details of hidden cases. `reader` is whom it is addressed to.
    [[nodiscard]] PageAndPart feedback(const Judged& judged, const Grade& grade,
                                       const std::string& reader) const;
    // `quiz` is what CachedGrader::interviewData() gave, or "".
    [[nodiscard]] PageAndPart interview(const Judged& judged, const Grade& grade,
                                        const std::string& quiz) const;
    [[nodiscard]] std::string timeline(const Grade& grade, const std::vector<Diff>& changes) const;
    [[nodiscard]] std::string replay(const std::string& data,
                                     Audience audience = Audience::student) const {
        return player.render(data, audience);
    }

    [[nodiscard]] std::string classPage(const GradedClass& graded, const Course& course,
                                        const Extras& extras,
                                        const std::vector<ConcernList>& lists) const;
    [[nodiscard]] std::string markingPage(const GradedClass& graded, const Scheme& scheme) const;
    [[nodiscard]] std::string interviewsPage(const GradedClass& graded) const;

private:
    std::string title;
    ReplayPage player;
    std::map<std::string, std::string> files;  // the templates, styles and scripts, by name
    Render render;
};

// A student's part of the marking page. `html` has their code and findings.
std::string markingPart(const std::string& html, const std::string& replay);

// The id of a line's element in a listing.
std::string lineAnchor(const std::string& file, int line);

// The address of a student's page in `folder`, for an href.
std::string pageLink(const std::string& folder, const std::string& id);

}  // namespace nqlab
