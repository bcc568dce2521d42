#include "course/marks/work_hash.hpp"

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/sha256.hpp"
#include "core/base/text.hpp"

namespace nqlab {
namespace {

// Results folders store these hashes, so rewording a refusal leaves older overrides unapplied, and
// listed for review. Adding a sentence to it does not.
std::vector<std::string> reportedNames(const Report& report) {
    if (!report.sourceHash.empty() || !report.hasScore()) return {report.sourceHash};
    const std::string text = statusId(report.status) + "\n" + report.message();
    std::vector<std::string> names;
    for (std::size_t end = 1; end < text.size(); end++) {
        if (text[end - 1] == '.' && contains(" \n", text.substr(end, 1)))
            names.push_back(sha256(text.substr(0, end)));
    }
    names.push_back(sha256(text));
    return names;
}

}  // namespace

bool WorkHash::is(const std::string& other) const {
    return !other.empty() && (hash.starts_with(other) || std::ranges::count(reported, other) > 0);
}

std::string reportedWork(const Report& report) {
    return reportedNames(report).back();
}

WorkHash workOf(const FileTree& files, const Report& report) {
    const std::vector<std::string> reported = reportedNames(report);
    if (!report.sourceHash.empty() || !report.hasScore()) return {reported.back(), reported};
    try {
        const FileListing upload = listFiles(files);
        std::string content = join(upload.oversized, "\n") + "\n" + join(upload.others, "\n");
        for (const TextFile& text : upload.texts) content += "\n" + sha256(text.bytes);
        return {sha256(statusId(report.status) + "\n" + content), reported};
    } catch (const Refusal&) {
        return {reported.back(), reported};  // past a limit, so the report is all there is to go by
    } catch (const GraderError&) {
        return {"", reported};
    }
}

}  // namespace nqlab
