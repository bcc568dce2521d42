#include "engine/upload/candidates.hpp"

#include <functional>
#include <set>

#include "engine/base/interrupt.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/score/refusal.hpp"
#include "engine/upload/skeleton.hpp"
#include "engine/upload/source_text.hpp"

namespace nqlab {
namespace {

using Condition = std::function<bool(const Candidate&)>;

Candidates those(const Candidates& all, const Condition& isWanted) {
    Candidates kept;
    for (const Candidate* candidate : all) {
        throwIfInterrupted();
        if (isWanted(*candidate)) kept.push_back(candidate);
    }
    return kept;
}

Candidates firstNonEmpty(std::initializer_list<Candidates> choices) {
    for (const Candidates& choice : choices) {
        if (!choice.empty()) return choice;
    }
    return {};
}

bool hasLabName(const Candidate& file) {
    return isLabName(file.path);
}

Candidates beside(const Candidates& all, const Candidate& file) {
    return those(all, [&](auto& c) { return folderOf(c.path) == folderOf(file.path); });
}

Candidates bestPlaced(const Candidates& all) {
    return firstNonEmpty({those(all, [](auto& c) { return isStudentFolderSource(c.path); }),
                          those(all, hasLabName), all});
}

std::string pathList(const Candidates& candidates) {
    std::vector<std::string> names;
    for (const Candidate* candidate : candidates) names.push_back(candidate->path);
    return nameList(names);
}

// Copies that differ only in how they were saved count as one.
const Candidate* theOnly(const Candidates& all, const std::string& role) {
    std::set<std::string_view> seen;
    const Candidates different =
        those(all, [&](auto& c) { return seen.insert(trim(c.text)).second; });
    if (different.size() > 1) {
        throw Refusal{Status::rejected, "More than one file could be your " + printableLine(role) +
                                            ": " + pathList(different) +
                                            ". Send only the one to grade."};
    }
    return all.empty() ? nullptr : all.front();
}

// The path without its extension, and with the name in lower case.
std::string stemOf(const Candidate& file) {
    const std::string name = lowerCase(baseName(file.path));
    return folderOf(file.path) + name.substr(0, name.rfind('.'));
}

}  // namespace

std::string nameList(std::vector<std::string> names) {
    for (std::string& name : names) name = shorten(printableLine(name), 200);
    return joinWithAnd(names, 6);
}

// Work is preferred to the skeleton. After that comes student/nqueens.cpp, then a file with the
// lab's name, and then any that defines the lab's functions.
const Candidate* chooseSource(const Candidates& all, std::string& passedOver) {
    const Candidates sources = those(all, [](auto& c) { return c.kind == FileKind::source; });
    const Candidates likely =
        those(sources, [](auto& c) { return hasLabName(c) || definesLabFunction(c.text); });
    const Candidates texts = those(
        all, [](auto& c) { return c.kind == FileKind::plainText && definesLabFunction(c.text); });

    Candidates best = bestPlaced(firstNonEmpty({likely, texts}));
    if (!those(best, [](auto& c) { return isSkeleton(c.text); }).empty()) {
        const Condition isWork = [](auto& c) {
            return !isInLabsOwnFolder(c.path) && holdsWork(c.text);
        };
        best = bestPlaced(firstNonEmpty({those(likely, isWork), those(texts, isWork), best}));
    }
    if (best.empty() && sources.size() == 1) best = sources;

    const Candidate* chosen = theOnly(best, sourceName);
    passedOver = pathList(those(likely, [&](auto& c) {
        return trim(c.text) != trim(chosen->text) && !isInLabsOwnFolder(c.path);
    }));
    return chosen;
}

// The one beside the source, by the name that the source includes, comes first.
const Candidate* chooseHeader(const Candidates& all, const Candidate& source) {
    const Candidates headers = those(all, [](auto& c) {
        return c.kind == FileKind::header && (hasLabName(c) || definesLabClass(c.text));
    });
    const Candidates nearby = beside(headers, source);
    if (nearby.empty() && isStudentFolderSource(source.path)) return nullptr;
    const std::vector<std::string> names = includedNames(source.text);
    const Candidates included =
        those(nearby, [&](auto& c) { return among(names, baseName(c.path)); });
    // The header in student/ was handed out, so any other is the one that they wrote.
    const Candidates own =
        those(headers, [](auto& c) { return !("/" + folderOf(c.path)).ends_with("/student/"); });
    return theOnly(firstNonEmpty({included, those(nearby, hasLabName), nearby, own, headers}),
                   headerName);
}

Candidates chooseIncluded(const Candidates& all, const Candidate& source, const Candidate* header) {
    std::map<std::string, Candidates> byName;
    for (const Candidate* file : all) {
        const bool taken = file == &source || file == header || hasLabName(*file);
        if (!taken) byName[uploadedName(file->path)].push_back(file);
    }
    for (const std::string& given : givenHeaders) byName.erase(baseName(given));

    Candidates files = {&source};
    if (header != nullptr) files.push_back(header);
    const std::ptrdiff_t known = std::ssize(files);
    for (std::size_t i = 0; i < files.size(); i++) {
        for (const std::string& name : includedNames(files[i]->text)) {
            const auto found = byName.extract(uploadedName(name));
            if (found.empty()) continue;
            files.push_back(
                theOnly(firstNonEmpty({beside(found.mapped(), *files[i]), found.mapped()}), name));
        }
    }
    return {files.begin() + known, files.end()};
}

Candidates chooseCompanions(const Candidates& all, const Candidate& source,
                            const Candidates& included) {
    std::set<std::string> stems;
    for (const Candidate* file : included) stems.insert(stemOf(*file));
    return those(all, [&](auto& c) {
        return c.kind == FileKind::source && &c != &source && stems.contains(stemOf(c)) &&
               !among(included, &c);
    });
}

}  // namespace nqlab
