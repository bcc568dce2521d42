#include "stage/submission.hpp"

#include <algorithm>
#include <functional>

#include "report/report.hpp"
#include "stage/archive.hpp"
#include "stage/names.hpp"
#include "stage/source_text.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

struct Candidate {
    std::string path;
    FileKind kind;
    DecodedText decoded;
};
using Candidates = std::vector<const Candidate*>;

Candidates those(const Candidates& all, const std::function<bool(const Candidate&)>& wanted) {
    Candidates kept;
    for (const Candidate* candidate : all) {
        if (wanted(*candidate)) kept.push_back(candidate);
    }
    return kept;
}

// Copies that differ only in how they were saved count as one.
Candidates distinct(const Candidates& all) {
    Candidates kept;
    for (const Candidate* candidate : all) {
        const auto same = [&](const Candidate* other) {
            return trim(other->decoded.text) == trim(candidate->decoded.text);
        };
        if (std::none_of(kept.begin(), kept.end(), same)) kept.push_back(candidate);
    }
    return kept;
}

std::string nameList(std::vector<std::string> names) {
    for (std::string& name : names) name = shorten(printableLine(name), 200);
    return listSome(names, 6);
}

std::string nameList(const Candidates& candidates) {
    std::vector<std::string> names;
    for (const Candidate* candidate : candidates) names.push_back(candidate->path);
    return nameList(names);
}

const Candidate* theOnly(const Candidates& all, const std::string& role) {
    const Candidates different = distinct(all);
    if (different.size() > 1) {
        throw Refusal{Status::rejected, "More than one file could be your " + role + ": " +
                                            nameList(different) + ". Send only the one to grade."};
    }
    return different.empty() ? nullptr : different.front();
}

const Candidate* chooseSource(const Candidates& all, std::string& passedOver) {
    const Candidates sources = those(all, [](auto& c) { return c.kind == FileKind::source; });
    Candidates likely = those(
        sources, [](auto& c) { return isLabName(c.path) || definesLabFunction(c.decoded.text); });
    const Candidates given = those(likely, [](auto& c) { return isGivenPlace(c.path); });
    if (const Candidate* chosen = theOnly(given, "nqueens.cpp")) {
        const Candidates rivals = those(likely, [&](const Candidate& c) {
            return c.decoded.text != chosen->decoded.text &&
                   !contains("/" + c.path, "/reference/") && !contains("/" + c.path, "/tests/");
        });
        passedOver = nameList(rivals);
        return chosen;
    }
    if (likely.empty()) {
        likely = those(all, [](const Candidate& c) {
            return c.kind == FileKind::plainText && definesLabFunction(c.decoded.text);
        });
    }
    if (likely.empty() && sources.size() == 1) likely = sources;
    return theOnly(likely, "nqueens.cpp");
}

// The one beside the source, by the name that the source includes, comes first.
const Candidate* chooseHeader(const Candidates& all, const Candidate& source) {
    const Candidates headers = those(all, [](const Candidate& c) {
        return c.kind == FileKind::header && (isLabName(c.path) || definesLabClass(c.decoded.text));
    });
    const Candidates beside =
        those(headers, [&](auto& c) { return folderOf(c.path) == folderOf(source.path); });
    if (beside.empty()) {
        return isGivenPlace(source.path) ? nullptr : theOnly(headers, "nqueens.hpp");
    }
    const std::vector<std::string> included = includedNames(source.decoded.text);
    const Candidates named = those(beside, [&](const Candidate& c) {
        return std::count(included.begin(), included.end(), baseName(c.path)) > 0;
    });
    return theOnly(named.empty() ? beside : named, "nqueens.hpp");
}

[[noreturn]] void refuseOversized(const std::vector<std::string>& names) {
    throw Refusal{Status::rejected, nameList(names) + " is larger than the limit of " +
                                        std::to_string(limits::sourceBytes / limits::mebibyte) +
                                        " MiB for a source file."};
}

[[noreturn]] void refuseEmpty(const Upload& upload, const Candidates& all,
                              std::vector<std::string> found) {
    if (!upload.oversized.empty()) refuseOversized(upload.oversized);
    found.insert(found.end(), upload.damaged.begin(), upload.damaged.end());
    found.insert(found.end(), upload.others.begin(), upload.others.end());
    for (const Candidate* candidate : all) found.push_back(candidate->path);
    throw Refusal{Status::noSubmission,
                  found.empty()
                      ? "The upload is empty: there is no nqueens.cpp to grade."
                      : "There is no nqueens.cpp to grade. Found: " + nameList(found) + "."};
}

std::string clean(const Candidate& file, const std::string& role, const std::string& ownHeader,
                  std::vector<std::string>& notes) {
    if (baseName(file.path) != role) {
        notes.push_back(nameList({baseName(file.path)}) + " was graded as " + role + ".");
    }
    if (!file.decoded.forms.empty()) {
        notes.push_back(role + " was saved with " + listSome(file.decoded.forms, 4) +
                        ", and was read as plain UTF-8.");
    }
    return tidySource(file.decoded.text, ownHeader, notes);
}

}  // namespace

Submission stage(const std::vector<UploadPart>& parts) {
    const Upload upload = listUpload(parts);
    std::vector<Candidate> files;
    std::vector<std::string> unusable;
    for (const TextFile& file : upload.texts) {
        DecodedText decoded = decodeText(file.bytes);
        const std::string really = disguisedAs(file.bytes, decoded.text);
        if (!really.empty()) unusable.push_back(file.path + " (" + really + ")");
        if (really.empty()) files.push_back({file.path, kindOfName(file.path), std::move(decoded)});
    }
    Candidates all;
    for (const Candidate& file : files) all.push_back(&file);

    Submission submission;
    const Candidate* source = chooseSource(all, submission.passedOver);
    if (!submission.passedOver.empty()) {
        submission.notes.push_back("student/nqueens.cpp was graded, not " + submission.passedOver +
                                   ".");
    }
    if (source == nullptr) refuseEmpty(upload, all, unusable);
    for (const std::string& name : upload.oversized) {
        const bool outranked =
            isGivenPlace(source->path) && folderOf(name) != folderOf(source->path);
        if (isLabName(name) && !outranked) refuseOversized({name});
    }
    const Candidate* header = chooseHeader(all, *source);
    const std::string ownHeader = header == nullptr ? "" : baseName(header->path);
    submission.sourcePath = source->path;
    submission.source = clean(*source, "nqueens.cpp", ownHeader, submission.notes);
    if (header != nullptr) {
        submission.headerPath = header->path;
        submission.header = clean(*header, "nqueens.hpp", "", submission.notes);
    }
    if (contains(submission.source, "int main(") || contains(submission.source, "int main (")) {
        submission.notes.emplace_back("A main() in nqueens.cpp is not run.");
    }
    if (!upload.damaged.empty()) {
        submission.notes.push_back("Could not read all of " + nameList(upload.damaged) + ".");
    }
    constexpr std::size_t mostNotes = 20;
    submission.notes.resize(std::min(submission.notes.size(), mostNotes));
    for (std::string& note : submission.notes) note = printableLine(note);
    return submission;
}

std::vector<UploadPart> partsAt(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error) throw UsageError("cannot read " + path.string() + ": " + error.message());
    if (fs::is_directory(real)) return folderParts(real);
    const std::string name = path.filename().string();
    std::vector<UploadPart> parts = {{real, name}};
    const fs::path header = real.parent_path() / "nqueens.hpp";
    if (kindOfName(name) == FileKind::source && fs::exists(header)) {
        parts.push_back({header, "nqueens.hpp"});
    }
    return parts;
}

}  // namespace nqlab
