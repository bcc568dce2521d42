#include "engine/upload/find_submission.hpp"

#include <algorithm>

#include "engine/base/interrupt.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/model/student_code.hpp"
#include "engine/score/report.hpp"
#include "engine/upload/candidates.hpp"
#include "engine/upload/skeleton.hpp"
#include "engine/upload/source_text.hpp"

namespace nqlab {
namespace {

[[noreturn]] void refuseOversized(const std::vector<std::string>& names) {
    throw Refusal{Status::rejected, nameList(names) + " is larger than the limit of " +
                                        std::to_string(limits::sourceBytes / limits::mebibyte) +
                                        " MiB for a source file."};
}

// Sentences about work that may be in the upload, but in a form that cannot be read.
std::vector<std::string> unreadableWork(const FileListing& upload) {
    std::vector<std::string> richText = upload.others;
    std::erase_if(richText,
                  [](const std::string& path) { return !lowerCase(path).ends_with(".rtf"); });
    std::vector<std::string> causes;
    if (!richText.empty()) {
        causes.push_back(nameList(richText) +
                         " is rich text, which a compiler cannot read. Save your " +
                         "code as plain text, called nqueens.cpp.");
    }
    for (const std::string& path : upload.others) {
        if (!lowerCase(baseName(path)).starts_with("nqueens.cpp.") ||
            lowerCase(path).ends_with(".rtf") || contains(path, " ("))
            continue;
        causes.push_back(nameList({path}) +
                         " was not read. If it is your work, call it nqueens.cpp.");
    }
    if (upload.hasSubmodules) {
        causes.emplace_back(
            "The repository has a git submodule, whose files are kept in another "
            "repository. If your work is there, commit the files themselves.");
    }
    return causes;
}

[[noreturn]] void refuseEmpty(const FileListing& upload, const Candidates& all,
                              std::vector<std::string> found) {
    if (!upload.oversized.empty()) refuseOversized(upload.oversized);
    found.insert(found.end(), upload.damaged.begin(), upload.damaged.end());
    found.insert(found.end(), upload.others.begin(), upload.others.end());
    std::erase(found, feedbackFile);
    for (const Candidate* candidate : all) found.push_back(candidate->path);
    std::string message = found.empty()
                              ? "The upload is empty: there is no nqueens.cpp to grade."
                              : "There is no nqueens.cpp to grade. Found: " + nameList(found) + ".";
    for (const std::string& cause : unreadableWork(upload)) message += " " + cause;
    throw Refusal{Status::noSubmission, message};
}

const char* inWords(Content content) {
    switch (content) {
        case Content::text:
            return "text";
        case Content::empty:
            return "empty";
        case Content::pdf:
            return "a PDF";
        case Content::zip:
            return "a Word document or a zip";
        case Content::richText:
            return "rich text; save it as plain text";
        case Content::binary:
            break;
    }
    return "not text";
}

std::string clean(const Candidate& file, const std::string& role, const IncludeNames& own,
                  std::vector<std::string>& notes) {
    if (baseName(file.path) != role) {
        notes.push_back(nameList({baseName(file.path)}) + " was graded as " + role + ".");
    }
    if (!file.decoded.forms.empty()) {
        notes.push_back(role + " was saved with " + joinWithAnd(file.decoded.forms, 4) +
                        ", and was read as plain UTF-8.");
    }
    return tidySource(file.decoded.text, own, notes);
}

// Takes the header and the student's further files, which must know each other's names.
void cleanAll(const Candidates& all, const Candidate& source, Submission& submission) {
    const Candidate* header = chooseHeader(all, source);
    const Candidates included = chooseIncluded(all, source, header);
    const Candidates companions = chooseCompanions(all, source, included);
    IncludeNames own;
    if (header != nullptr) own[uploadedName(header->path)] = headerName;
    for (const Candidate* file : included) own[uploadedName(file->path)] = uploadedName(file->path);

    submission.sourcePath = source.path;
    submission.source = clean(source, sourceName, own, submission.notes);
    if (header != nullptr) {
        submission.headerPath = header->path;
        submission.header = clean(*header, headerName, own, submission.notes);
    }
    for (const Candidates* files : {&included, &companions}) {
        for (const Candidate* file : *files) {
            const std::string name = uploadedName(file->path);
            submission.extraFiles.push_back({name,
                                             tidySource(file->decoded.text, own, submission.notes),
                                             files == &companions});
            submission.notes.push_back(nameList({file->path}) + " was compiled with your code.");
        }
    }
}

}  // namespace

Submission findSubmission(const FileListing& upload) {
    std::vector<Candidate> files;
    std::vector<std::string> unusable;
    for (const TextFile& file : upload.texts) {
        throwIfInterrupted();
        DecodedText decoded = decodeSource(file.bytes);
        const Content content = contentOf(file.bytes, decoded.text);
        const bool emptyHeader = content == Content::empty &&
                                 kindOfName(file.path) == FileKind::header && !isLabName(file.path);
        if (content == Content::text || emptyHeader) {
            files.push_back({file.path, kindOfName(file.path), std::move(decoded)});
        } else {
            unusable.push_back(file.path + " (" + inWords(content) + ")");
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
            isStudentFolderSource(source->path) && folderOf(name) != folderOf(source->path);
        if (isLabName(name) && !outranked) refuseOversized({name});
    }
    cleanAll(all, *source, submission);
    if (isSkeleton(submission.source)) submission.unreadable = join(unreadableWork(upload), " ");
    if (!submission.unreadable.empty()) submission.notes.push_back(submission.unreadable);

    if (StudentCode(submission).locate("main").line > 0) {
        submission.notes.emplace_back("A main() in nqueens.cpp is not run.");
    }
    if (!upload.damaged.empty()) {
        submission.notes.push_back("Could not read all of " + nameList(upload.damaged) + ".");
    }
    constexpr std::size_t maxNotes = 20;
    submission.notes.resize(std::min(submission.notes.size(), maxNotes));
    for (std::string& note : submission.notes) note = printableLine(note);
    return submission;
}

}  // namespace nqlab
