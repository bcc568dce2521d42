#include "stage/submission.hpp"

#include <algorithm>
#include <set>

#include "report/report.hpp"
#include "stage/candidates.hpp"
#include "stage/source_text.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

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

std::string clean(const Candidate& file, const std::string& role, const OwnNames& own,
                  std::vector<std::string>& notes) {
    if (baseName(file.path) != role) {
        notes.push_back(nameList({baseName(file.path)}) + " was graded as " + role + ".");
    }
    if (!file.decoded.forms.empty()) {
        notes.push_back(role + " was saved with " + listSome(file.decoded.forms, 4) +
                        ", and was read as plain UTF-8.");
    }
    return tidySource(file.decoded.text, own, notes);
}

// Takes the header and the student's further files, which must know each other's names.
void cleanAll(const Candidates& all, const Candidate& source, Submission& submission) {
    const Candidate* header = chooseHeader(all, source);
    const Candidates included = chooseIncluded(all, source, header);
    const Candidates companions = chooseCompanions(all, source, included);
    OwnNames own;
    if (header != nullptr) own[uploadedName(header->path)] = "nqueens.hpp";
    for (const Candidate* file : included) own[uploadedName(file->path)] = uploadedName(file->path);

    submission.sourcePath = source.path;
    submission.source = clean(source, "nqueens.cpp", own, submission.notes);
    if (header != nullptr) {
        submission.headerPath = header->path;
        submission.header = clean(*header, "nqueens.hpp", own, submission.notes);
    }
    for (const Candidates* files : {&included, &companions}) {
        for (const Candidate* file : *files) {
            const std::string name = uploadedName(file->path);
            submission.ownFiles.push_back({name,
                                           tidySource(file->decoded.text, own, submission.notes),
                                           files == &companions});
            submission.notes.push_back(nameList({file->path}) + " was compiled with your code.");
        }
    }
}

// A copy of the lab's own student/ keeps that name, so it is read as it would be in a repository.
bool isGivenFolder(const fs::path& folder) {
    return isGivenPlace((folder / "nqueens.cpp").generic_string()) &&
           fs::is_regular_file(fs::symlink_status(folder / "nqueens.cpp"));
}

// Adds the files in `folder` that any of the parts includes.
void addIncludedBeside(const fs::path& folder, std::vector<UploadPart>& parts) {
    std::set<std::string> asked;
    for (std::size_t i = 0; i < parts.size(); i++) {
        std::error_code unreadable;  // staging will report it
        if (fs::file_size(parts[i].path, unreadable) > limits::sourceBytes) continue;
        for (const std::string& name : includedNames(decodeText(readFile(parts[i].path)).text)) {
            const bool isNew = !isLabName(name) && asked.insert(name).second;
            if (isNew && fs::is_regular_file(fs::symlink_status(folder / name, unreadable))) {
                parts.push_back({folder / name, name});
            }
        }
    }
}

}  // namespace

Submission stage(const std::vector<UploadPart>& parts) {
    const Upload upload = listUpload(parts);
    std::vector<Candidate> files;
    std::vector<std::string> unusable;
    for (const TextFile& file : upload.texts) {
        throwIfInterrupted();
        DecodedText decoded = decodeSource(file.bytes);
        const std::string really = disguisedAs(file.bytes, decoded.text);
        const bool emptyHeader =
            really == "empty" && kindOfName(file.path) == FileKind::header && !isLabName(file.path);
        if (really.empty() || emptyHeader) {
            files.push_back({file.path, kindOfName(file.path), std::move(decoded)});
        } else {
            unusable.push_back(file.path + " (" + really + ")");
        }
    }
    Candidates all;
    for (const Candidate& file : files) all.push_back(&file);

    Submission submission;
    const Candidate* source = chooseSource(all, submission.passedOver);
    if (source == nullptr) refuseEmpty(upload, all, unusable);
    if (!submission.passedOver.empty()) {
        submission.notes.push_back(nameList({source->path}) + " was graded, not " +
                                   submission.passedOver + ".");
    }
    for (const std::string& name : upload.oversized) {
        const bool outranked =
            isGivenPlace(source->path) && folderOf(name) != folderOf(source->path);
        if (isLabName(name) && !outranked) refuseOversized({name});
    }
    cleanAll(all, *source, submission);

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

fs::path uploadRoot(const fs::path& path) {
    const fs::path real = fs::weakly_canonical(fs::absolute(path));
    return fs::is_directory(real) && !isGivenFolder(real) ? real : real.parent_path();
}

std::vector<UploadPart> partsAt(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error) throw UsageError("cannot read " + path.string() + ": " + error.message());
    if (fs::is_directory(real)) {
        return isGivenFolder(real) ? std::vector<UploadPart>{{real, real.filename()}}
                                   : folderParts(real);
    }
    const std::string name = path.filename().string();
    std::vector<UploadPart> parts = {{real, name}};
    if (kindOfName(name) != FileKind::source) return parts;
    const fs::path header = real.parent_path() / "nqueens.hpp";
    if (fs::exists(header)) parts.push_back({header, "nqueens.hpp"});
    addIncludedBeside(real.parent_path(), parts);
    return parts;
}

}  // namespace nqlab
