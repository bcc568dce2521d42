#include "course/git/diff.hpp"

#include <fmt/format.h>
#include <git2.h>

#include "course/people/lookup.hpp"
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
    using Kind = DiffLine::Kind;
    Diff& diff = *static_cast<Diff*>(payload);
    const std::string text =
        shorten(replaceAll({line->content, line->content_len}, "\n", ""), maxLineLength);
    if (line->origin == GIT_DIFF_LINE_CONTEXT) diff.push_back({Kind::same, text});
    if (line->origin == GIT_DIFF_LINE_ADDITION) diff.push_back({Kind::added, text});
    if (line->origin == GIT_DIFF_LINE_DELETION) diff.push_back({Kind::removed, text});
    return diff.size() > maxDiffLines ? 1 : 0;
}

}  // namespace

Diff diffOf(const FileTexts& before, const FileTexts& after) {
    static const int started = git_libgit2_init();
    if (started < 0) throw GraderError("cannot start libgit2");
    git_diff_options options = GIT_DIFF_OPTIONS_INIT;
    options.flags = GIT_DIFF_FORCE_TEXT;
    options.context_lines = 2;

    FileTexts all = after;
    all.insert(before.begin(), before.end());
    Diff diff;
    for (const auto& [name, text] : all) {
        const std::string was = valueIn(before, name);
        const std::string is = valueIn(after, name);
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
