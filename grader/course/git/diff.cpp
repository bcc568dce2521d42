#include "course/git/diff.hpp"

#include <fmt/format.h>
#include <git2.h>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

constexpr std::size_t maxDiffLines = 200;
constexpr std::size_t maxLineLength = 200;

// libgit2 calls these two. Each returns whether to stop.
int addHeading(const git_diff_delta* delta, const git_diff_hunk* hunk, void* diff) {
    static_cast<Diff*>(diff)->push_back(
        {DiffLine::Kind::heading,
         fmt::format("{}, line {}", delta->new_file.path, hunk->new_start)});
    return 0;
}

int addLine(const git_diff_delta* /*delta*/, const git_diff_hunk* /*hunk*/,
            const git_diff_line* line, void* payload) {
    static const std::map<char, DiffLine::Kind> kinds = {
        {GIT_DIFF_LINE_CONTEXT, DiffLine::Kind::same},
        {GIT_DIFF_LINE_ADDITION, DiffLine::Kind::added},
        {GIT_DIFF_LINE_DELETION, DiffLine::Kind::removed}};
    Diff& diff = *static_cast<Diff*>(payload);
    const std::string text = replaceAll({line->content, line->content_len}, "\n", "");
    if (kinds.contains(line->origin))
        diff.push_back({kinds.at(line->origin), shorten(text, maxLineLength)});
    return diff.size() > maxDiffLines ? 1 : 0;
}

}  // namespace

Diff diffOf(const FileTexts& before, const FileTexts& after) {
    static const int started = git_libgit2_init();
    git_diff_options options;
    if (started < 0 || git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION) < 0)
        throw GraderError("cannot start libgit2");
    options.flags |= GIT_DIFF_FORCE_TEXT;
    options.context_lines = 2;

    std::map<std::string, std::pair<std::string_view, std::string_view>> pairs;
    for (const auto& [name, text] : before) pairs[name].first = text;
    for (const auto& [name, text] : after) pairs[name].second = text;
    Diff diff;
    for (const auto& [name, texts] : pairs) {
        const auto& [was, is] = texts;
        const int status =
            git_diff_buffers(was.data(), was.size(), name.c_str(), is.data(), is.size(),
                             name.c_str(), &options, nullptr, nullptr, addHeading, addLine, &diff);
        if (status == 0) continue;
        diff.push_back({DiffLine::Kind::heading, "The rest of the changes are not shown."});
        break;
    }
    return diff;
}

}  // namespace nqlab
