// The class page, and each student's feedback page.
#pragma once

#include "host/system/home.hpp"
#include "instructor/batch/attention.hpp"

namespace nqlab {

class Pages {
public:
    Pages(const Home& home, const std::string& labTitle);

    // Withholds the details of hidden cases.
    [[nodiscard]] std::string feedback(const Report& report, const Mark& mark) const;

    [[nodiscard]] std::string classPage(const std::vector<Mark>& marks, const Report& blank,
                                        const std::vector<Attention>& attention) const;

private:
    std::string title;
    std::string style;
    std::string feedbackTemplate;
    std::string classTemplate;
    std::string sortScript;
};

// The id as a file's name: itself, unless it could lead elsewhere or is too long.
std::string fileNameFor(const std::string& id);

// The address of a student's page in `folder`, for an href.
std::string pageLink(const std::string& folder, const std::string& id);

// "Ada Lovelace (42)", or just the id.
std::string displayName(const Student& student);

}  // namespace nqlab
