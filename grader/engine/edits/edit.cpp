

#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

std::string changedLines(std::string_view text, const Splices& splices) {
    if (splices.empty()) return "";
    std::size_t begin = text.size();
    std::size_t end = 0;
    for (const Splice& splice : splices) {
        begin = std::min(begin, splice.begin);
        end = std::max(end, splice.end);
    }
    begin = text.substr(0, begin).rfind('\n') + 1;
    const std::size_t rest = text.size() - std::min(text.find('\n', end), text.size());
    const auto lines = [&](std::string_view version) {
        std::vector<std::string> parts =
            split(version.substr(begin, version.size() - rest - begin), '\n');
        for (std::string& part : parts) part = trim(part);
        std::erase(parts, "");
        return parts.empty() ? "(nothing)" : shorten(printableLine(join(parts, " ")), 200);
    };
    return lines(text) + "  =>  " + lines(spliced(text, splices));
}

}  // namespace

Edit& addEdit(Edits& edits, Likelihood likelihood, Fault fault, Cursor blamed, Splices splices) {
    const std::string& file = blamed.file->name;
    const ParsedFunction* function = blamed.outermostFunction();
    Edit& edit = edits.emplace_back(
        Edit{likelihood,
             fault,
             {file, blamed.line(), function == nullptr ? "" : function->shownName()}});
    (file == sourceName ? edit.source : edit.header) = std::move(splices);
    return edit;
}

Submission applyEdit(Submission submission, const Edit& edit) {
    submission.source = spliced(submission.source, edit.source);
    submission.header = spliced(submission.header.value(), edit.header);
    return submission;
}

std::string describeChange(const Submission& submission, const Edit& edit) {
    std::vector<std::string> changes = {changedLines(submission.source, edit.source),
                                        changedLines(submission.header.value(), edit.header)};
    std::erase(changes, "");
    return join(changes, "\n");
}

}  // namespace nqlab
