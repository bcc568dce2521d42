#include "instructor/batch/work/work_hash.hpp"

#include "core/base/errors.hpp"
#include "core/base/sha256.hpp"
#include "core/base/text.hpp"

namespace nqlab {

// Results folders store these hashes. For an upload with no source they cover the refusal's message
// and the listing's notes, so rewording those leaves older overrides unapplied, and listed for
// review.
std::string reportedWork(const Report& report) {
    if (!report.sourceHash.empty() || !report.hasScore()) return report.sourceHash;
    return sha256(statusId(report.status) + "\n" + report.message());
}

WorkHash workOf(const FileTree& files, const Report& report) {
    const std::string reported = reportedWork(report);
    if (!report.sourceHash.empty() || !report.hasScore()) return {reported, reported};
    try {
        const FileListing upload = listFiles(files);
        std::string content = join(upload.oversized, "\n") + "\n" + join(upload.others, "\n");
        for (const TextFile& text : upload.texts) content += "\n" + sha256(text.bytes);
        return {sha256(statusId(report.status) + "\n" + content), reported};
    } catch (const Refusal&) {
        return {reported, reported};  // past a limit, so the report is all there is to go by
    } catch (const GraderError&) {
        return {"", reported};
    }
}

}  // namespace nqlab
