#include "publish/starter_pages.hpp"

#include "engine/base/fill_in.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::string exerciseLink(const Exercise& exercise, const std::string& folder) {
    return "[exercise " + escapeMarkdown(split(exercise.id, '-').front()) + "](" + folder +
           replaceAll(exercise.id, " ", "%20") + "/README.md)";
}

std::string siteLead(const Lab& lab) {
    if (lab.site.empty()) return "";
    return "**Do this lab in your browser, with nothing to install: <" + lab.site +
           ">**\n\nThe rest of this page is for those who prefer a terminal.\n\n";
}

// What the mark holds besides the tests' score, or "".
std::string markingSection(const Lab& lab) {
    std::string text;
    if (lab.slipCost) {
        text +=
            "This lab gives credit for slips of typing: spelling, punctuation, an off-by-one, a "
            "sign or swapped arguments. If the grader finds one, your mark is what the mended "
            "code scores, less " +
            counted(static_cast<std::size_t>(*lab.slipCost), "point") +
            " for each edit, and never less than your score. It does not find them all, so "
            "check your work.\n\n";
    }
    for (const Exercise& exercise : lab.exercises) {
        if (!exercise.isExtraCredit) continue;
        text += escapeMarkdown(exercise.title) +
                " is extra credit: it adds to your mark, and full marks do not need it.\n\n";
    }
    if (lab.lateRule) {
        text += "A commit after the deadline loses " +
                counted(static_cast<std::size_t>(lab.lateRule->perDay), "point") +
                " for each day begun, and is not taken after " +
                counted(static_cast<std::size_t>(lab.lateRule->days), "day") +
                ". You get the better of that and your work in time.\n\n";
    }
    std::vector<std::string> items;
    for (const ManualItem& item : lab.manualItems)
        items.push_back(item.name + " (" + counted(static_cast<std::size_t>(item.points), "point") +
                        ")");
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

void adaptPagesToLab(Bundle& bundle, const Lab& lab, const std::string& courseText) {
    std::string list;
    for (const Exercise& exercise : lab.exercises) {
        list += "- " + escapeMarkdown(exercise.title) + ": " +
                exerciseLink(exercise, "exercises/") + "\n";
        const auto page = bundle.find("exercises/" + exercise.id + "/README.md");
        if (page == bundle.end()) continue;
        page->second = withEnding(page->second, lab,
                                  &exercise == &lab.exercises.back() ? nullptr : &exercise + 1);
    }
    bundle["README.md"] =
        fillIn(bundle["README.md"], {{"title", replaceAll(escapeMarkdown(lab.title()), "\\:", ":")},
                                     {"first", exerciseLink(lab.exercises.front(), "exercises/")},
                                     {"site", siteLead(lab)},
                                     {"exercises", list}});
    const std::string firstPage = "exercises/" + lab.exercises.front().id + "/README.md";
    for (auto& [path, content] : bundle) {
        if (isOneOf(path, {"README.md", firstPage}) && !trim(courseText).empty())
            content.insert(content.find('\n') + 1, "\n" + std::string(trim(courseText)) + "\n");
        if (path.ends_with(".md")) content = withoutDeadLinks(path, content, bundle);
    }
}

}  // namespace nqlab
