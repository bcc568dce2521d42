// Adapts the Markdown pages of a starter repository to the lab's settings.
#include <fmt/format.h>

#include "engine/base/text.hpp"
#include "engine/upload/encoding.hpp"
#include "publish/shipment.hpp"

namespace nqlab {
namespace {

std::string exerciseLink(const Exercise& exercise, const std::string& folder) {
    return fmt::format("[exercise {}]({}{}/README.md)",
                       escapeMarkdown(split(exercise.id, '-').front()), folder,
                       replaceAll(exercise.id, " ", "%20"));
}

std::string siteLead(const Lab& lab) {
    if (lab.site.empty()) return "";
    return "**Do this lab in your browser, with nothing to install: <" + lab.site +
           ">**\n\nThe rest of this page is for those who prefer a terminal.\n\n";
}

std::string pointsText(int points) {
    return counted(static_cast<std::size_t>(points), "point");
}

// What the mark holds besides the tests' score, or "".
std::string markingSection(const Lab& lab) {
    std::string text;
    if (lab.slipCost) {
        text +=
            "This lab gives credit for slips of typing: spelling, punctuation, an off-by-one, a "
            "sign or swapped arguments. If the grader finds one, your mark is what the mended "
            "code scores, less " +
            pointsText(*lab.slipCost) +
            " for each edit, and never less than your score. It does not find them all, so "
            "check your work.\n\n";
    }
    for (const Exercise& exercise : lab.exercises) {
        if (!exercise.isExtraCredit) continue;
        text += escapeMarkdown(exercise.title) +
                " is extra credit: it adds to your mark, and full marks do not need it.\n\n";
    }
    if (lab.lateRule) {
        text += fmt::format(
            "A commit after the deadline loses {} for each day begun, and is not taken after {}. "
            "You get the better of that and your work in time.\n\n",
            pointsText(lab.lateRule->perDay),
            counted(static_cast<std::size_t>(lab.lateRule->days), "day"));
    }
    std::vector<std::string> items;
    for (const ManualItem& item : lab.manualItems)
        items.push_back(item.name + " (" + pointsText(item.points) + ")");
    if (!items.empty())
        text += "Besides the tests, your instructors mark by hand: " +
                joinWithAnd(items, items.size()) + ".";
    return text.empty() ? "" : "\n## How the lab is marked\n\n" + std::string(trim(text)) + "\n";
}

std::string withEnding(const std::string& page, const Lab& lab, const Exercise* next) {
    std::vector<std::string> lines = splitLines(page);
    std::erase_if(lines, [](const std::string& line) { return line.starts_with("Next: ["); });
    const std::string text = std::string(trim(join(lines, "\n"))) + "\n" + markingSection(lab);
    return next == nullptr ? text : text + "\nNext: " + exerciseLink(*next, "../") + ".\n";
}

std::string withoutDeadLinks(const std::string& path, std::string page, const Bundle& bundle) {
    for (std::size_t at = page.find("]("); at != std::string::npos; at = page.find("](", at + 1)) {
        const std::size_t open = page.rfind('[', at);
        const std::size_t close = page.find(')', at);
        if (open == std::string::npos || close == std::string::npos) continue;
        const std::string target = split(page.substr(at + 2, close - at - 2), '#').front();
        const std::string file =
            (fs::path(path).parent_path() / replaceAll(target, "%20", " ")).lexically_normal();
        const auto found = bundle.lower_bound(file);
        const bool alive = found != bundle.end() && found->first.starts_with(file);
        // A lambda in a code sample has these brackets too.
        const bool isFileName =
            contains(target, ".") && target.find_first_of(" :\n") == std::string::npos;
        if (alive || !isFileName) continue;
        page.erase(at, close + 1 - at).erase(open, 1);
        at = open;
    }
    return page;
}

}  // namespace

void adaptPagesToLab(Bundle& files, const Lab& lab) {
    std::string list;
    for (const Exercise& exercise : lab.exercises) {
        list += fmt::format("- {}: {}\n", escapeMarkdown(exercise.title),
                            exerciseLink(exercise, "exercises/"));
        const std::string page = "exercises/" + exercise.id + "/README.md";
        const Exercise* next = &exercise == &lab.exercises.back() ? nullptr : &exercise + 1;
        if (files.contains(page)) files[page] = withEnding(files[page], lab, next);
    }
    std::string& readme = files["README.md"];
    readme = replaceAll(readme, "{{first}}", exerciseLink(lab.exercises.front(), "exercises/"));
    readme = replaceAll(readme, "{{exercises}}", list);
    readme = replaceAll(readme, "{{site}}", siteLead(lab));
    readme = replaceAll(readme, "{{title}}", replaceAll(escapeMarkdown(lab.title()), "\\:", ":"));

    // The course's own words for its students, such as the due date. No release has this file.
    const std::string courseText(
        trim(decodeText(readIfThere(labPaths().lab / "exercises/course.md").value_or("")).text));
    const std::string firstPage = "exercises/" + lab.exercises.front().id + "/README.md";
    for (auto& [path, content] : files) {
        if (isOneOf(path, {"README.md", firstPage}) && !courseText.empty())
            content.insert(content.find('\n') + 1, "\n" + courseText + "\n");
        if (path.ends_with(".md")) content = withoutDeadLinks(path, content, files);
    }
}

}  // namespace nqlab
