#include "engine/upload/find_submission.hpp"

#include <algorithm>

#include "engine/base/interrupt.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/model/student_code.hpp"
#include "engine/score/refusal.hpp"
#include "engine/upload/candidates.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/skeleton.hpp"
#include "engine/upload/source_text.hpp"

namespace nqlab {
namespace {

[[noreturn]] void refuseOversized(const std::vector<std::string>& names) {
    throw Refusal{Status::rejected, nameList(names) + " is larger than the limit of " +
                                        std::to_string(limits::sourceBytes / limits::mebibyte) +
                                        " MiB for a source file."};
}

// Sentences about work that may be in the upload, but in a form that cannot be read. Each has a
// space before it.
std::string unreadableWork(const FileListing& upload) {
    std::vector<std::string> richText;
    std::string causes;
    for (const std::string& path : upload.others) {
        if (lowerCase(path).ends_with(".rtf")) {
            richText.push_back(path);
        } else if (lowerCase(baseName(path)).starts_with("nqueens.cpp.") && !contains(path, " (")) {
            causes +=
                " " + nameList({path}) + " was not read. If it is your work, call it nqueens.cpp.";
        }
    }
    if (!richText.empty()) {
        causes = " " + nameList(richText) +
                 " is rich text, which a compiler cannot read. Save your code as plain "
                 "text, called nqueens.cpp." +
                 causes;
    }
    if (upload.hasSubmodules) {
        causes +=
            " The repository has a git submodule, whose files are kept in another "
            "repository. If your work is there, commit the files themselves.";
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
    const std::string message =
        found.empty() ? "The upload is empty: there is no nqueens.cpp to grade."
                      : "There is no nqueens.cpp to grade. Found: " + nameList(found) + ".";
    throw Refusal{Status::noSubmission, message + unreadableWork(upload)};
}

// What a file that is named like C++ holds in place of code; "" if it is text.
std::string otherContent(std::string_view bytes, std::string_view decoded) {
    if (bytes.starts_with("%PDF")) return "a PDF";
    if (bytes.starts_with("PK\3\4")) return "a Word document or a zip";
    if (bytes.starts_with("{\\rtf")) return "rich text; save it as plain text";
    const std::string_view text = trim(decoded.substr(0, decoded.find_last_not_of('\0') + 1));
    if (std::count(text.begin(), text.end(), '\0') > 4) return "not text";
    return text.empty() ? "empty" : "";
}

std::string clean(const Candidate& file, const std::string& role, const IncludeNames& own,
                  std::vector<std::string>& notes) {
    if (baseName(file.path) != role) {
        notes.push_back(nameList({baseName(file.path)}) + " was graded as " + role + ".");
    }
    if (!file.forms.empty()) {
        notes.push_back(role + " was saved with " + joinWithAnd(file.forms, 4) +
                        ", and was read as plain UTF-8.");
    }
    return tidySource(file.text, own, notes);
}

// Chooses the files that go with the source, and tidies them all for the compiler.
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
            submission.extraFiles.push_back(
                {name, tidySource(file->text, own, submission.notes), files == &companions});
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
        const auto [text, forms] = decodeSource(file.bytes);
        const FileKind kind = kindOfName(file.path);
        const std::string content = otherContent(file.bytes, text);
        const bool mayBeEmpty = kind == FileKind::header && !isLabName(file.path);
        if (content.empty() || (content == "empty" && mayBeEmpty)) {
            files.push_back({file.path, kind, text, forms});
        } else {
            unusable.push_back(file.path + " (" + content + ")");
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
    if (isSkeleton(submission.source)) submission.unreadable = trim(unreadableWork(upload));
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
