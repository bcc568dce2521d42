#include "course/marks/work_hash.hpp"

#include <algorithm>

#include "course/marks/result.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/names.hpp"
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

// Earlier releases hashed the refusal's message, which may since have gained a sentence; or else
// every file of the upload, to which feedback may since have been added.
std::vector<std::string> formerHashesOfRefusal(const FileListing& upload, const Report& report) {
    const std::string status = statusId(report.status) + "\n";
    const std::string text = status + report.message();
    std::vector<std::string> hashes = {sha256(text)};
    for (std::size_t end = 1; end < text.size(); end++) {
        if (text[end - 1] == '.' && contains(" \n", text.substr(end, 1)))
            hashes.push_back(sha256(text.substr(0, end)));
    }
    std::vector<std::string> withoutFeedback = upload.others;
    std::erase(withoutFeedback, feedbackFile);
    for (const std::vector<std::string>& others : {upload.others, withoutFeedback}) {
        std::string content = join(upload.oversized, "\n") + "\n" + join(others, "\n");
        for (const TextFile& file : upload.texts) content += "\n" + sha256(file.bytes);
        hashes.push_back(sha256(status + content));
    }
    return hashes;
}

FileListing listingOrNothing(const FileTree& files) try {
    return listFiles(files);
} catch (const Refusal&) {  // it is past a limit
    return {};
}

}  // namespace

bool WorkHash::is(const std::string& other) const {
    const auto startsSo = [&](const std::string& each) { return each.starts_with(other); };
    return !other.empty() && (startsSo(hash) || std::ranges::any_of(former, startsSo));
}

WorkHash workOf(const FileTree& files, const GradedWork& received) try {
    const Report& report = received.report;
    if (received.submission) {
        // Earlier releases counted a header whenever it differed from the lab's.
        std::string all;
        for (const TextFile& file : filesOf(received.submission)) all += file.bytes;
        return {report.sourceHash, {sha256(all)}};
    }
    if (!report.hasScore()) return {};
    const FileListing upload = listingOrNothing(files);
    return {report.status == Status::noSubmission ? noCodeHash() : rejectedWorkHash(upload),
            formerHashesOfRefusal(upload, report)};
} catch (const GraderError&) {
    return {};
}

std::string noCodeHash() {
    return sha256("no code");
}

std::string formerHashOf(const Report& report) {
    return report.sourceHash.empty() ? formerHashesOfRefusal({}, report).front()
                                     : report.sourceHash;
}

}  // namespace nqlab
