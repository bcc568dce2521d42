#include "course/store/work_hash.hpp"

#include "course/store/migrations.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/source_text.hpp"

namespace nqlab {
namespace {

// Of the versions among which the grader could not choose, whatever they are called.
std::string rejectedWorkHash(const FileListing& upload) {
    std::set<std::string> versions;
    for (const TextFile& file : upload.texts) {
        const std::string text = decodeSource(file.bytes).text;
        if (definesLabFunction(text) || definesLabClass(text)) versions.insert(sha256(text));
    }
    return sha256("rejected " + join({versions.begin(), versions.end()}, " "));
}

}  // namespace

WorkHash workOf(const FileTree& files, const GradedWork& received) {
    const Report& report = received.report;
    if (received.submission) return {report.sourceHash, {formerHashOf(*received.submission)}};
    if (!report.hasScore()) return {};
    FileListing upload;
    try {
        upload = listFiles(files);
    } catch (const Refusal&) {      // it is past a limit, as the report says, and counts as empty
    } catch (const GraderError&) {  // with no hash, no override is tied to work that was not seen
        return {};
    }
    return {report.status == Status::noSubmission ? sha256("no code") : rejectedWorkHash(upload),
            formerHashesOfRefusal(upload, report)};
}

}  // namespace nqlab
