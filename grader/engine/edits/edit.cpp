#include "engine/edits/edit.hpp"

#include <algorithm>

#include "engine/base/fill_in.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

std::string changedLines(std::string_view text, const std::vector<Splice>& splices) {
    if (splices.empty()) return "";
    std::size_t begin = text.size();
    std::size_t end = 0;
    for (const Splice& splice : splices) {
        begin = std::min(begin, splice.begin);
        end = std::max(end, splice.end);
    }
    begin = begin == 0 ? 0 : text.rfind('\n', begin - 1) + 1;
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

int Edit::rank() const {
    return static_cast<int>(propertiesOf(kind).likelihood) + penalty;
}

bool Edit::isAtLeast(Likelihood likelihood) const {
    return rank() <= static_cast<int>(likelihood);
}

std::string Edit::cause() const {
    std::map<std::string, std::string> values = {{"class", studentClass}, {"header", headerName}};
    if (!words.empty()) values["a"] = words[0];
    if (words.size() > 1) values["b"] = words[1];
    return fillIn(propertiesOf(kind).cause, values);
}

Edit makeEdit(EditKind kind, const ParsedFile& file, std::size_t blamed,
              std::vector<Splice> splices, std::vector<std::string> words) {
    const ParsedFunction* function = file.outermostFunctionAt(blamed);
    Edit edit{.kind = kind,
              .place = {file.name, file.lineOf(blamed),
                        function == nullptr ? "" : shorten(printableLine(function->name), 60)},
              .words = std::move(words),
              .fault = propertiesOf(kind).fault};
    if (file.name == sourceName) {
        edit.source = std::move(splices);
    } else {
        edit.header = std::move(splices);
    }
    return edit;
}

Edit makeRepeatedEdit(EditKind kind, const ParsedFile& file, const std::vector<std::size_t>& blamed,
                      std::vector<Splice> splices) {
    Edit edit = makeEdit(kind, file, blamed.front(), std::move(splices));
    for (std::size_t i = 1; i < blamed.size(); i++) {
        if (file.lineOf(blamed[i]) != file.lineOf(blamed[i - 1]))
            edit.otherLines.push_back(file.lineOf(blamed[i]));
    }
    return edit;
}

Edit demoted(Edit edit, int steps) {
    edit.penalty += steps;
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
