#include "engine/upload/candidates.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "engine/base/interrupt.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/score/report.hpp"
#include "engine/upload/skeleton.hpp"
#include "engine/upload/source_text.hpp"

namespace nqlab {
namespace {

Candidates those(const Candidates& all, const std::function<bool(const Candidate&)>& wanted) {
    Candidates kept;
    for (const Candidate* candidate : all) {
        throwIfInterrupted();
        if (wanted(*candidate)) kept.push_back(candidate);
    }
    return kept;
}

// Copies that differ only in how they were saved count as one.
Candidates distinct(const Candidates& all) {
    std::set<std::string_view> seen;
    return those(all, [&](auto& c) { return seen.insert(trim(c.decoded.text)).second; });
}

std::string pathList(const Candidates& candidates) {
    std::vector<std::string> names;
    for (const Candidate* candidate : candidates) names.push_back(candidate->path);
    return nameList(names);
}

const Candidate* theOnly(const Candidates& all, const std::string& role) {
    const Candidates different = distinct(all);
    if (different.size() > 1) {
        throw Refusal{Status::rejected, "More than one file could be your " + printableLine(role) +
                                            ": " + pathList(different) +
                                            ". Send only the one to grade."};
    }
    return different.empty() ? nullptr : different.front();
}

Candidates besides(const Candidates& all, const Candidate& file) {
    return those(all, [&](auto& c) { return folderOf(c.path) == folderOf(file.path); });
}

Candidates bestPlaced(const Candidates& all) {
    Candidates best = those(all, [](auto& c) { return isStudentFolderSource(c.path); });
    if (best.empty()) best = those(all, [](auto& c) { return isLabName(c.path); });
    return best.empty() ? all : best;
}

std::string lowerStem(const std::string& path) {
    const std::string name = lowerCase(baseName(path));
    return name.substr(0, name.rfind('.'));
}

}  // namespace

std::string nameList(std::vector<std::string> names) {
    for (std::string& name : names) name = shorten(printableLine(name), 200);
    return joinWithAnd(names, 6);
}

// Work outranks the skeleton. Then the lab's own place outranks its name, and its name outranks
// what a file holds.
const Candidate* chooseSource(const Candidates& all, std::string& passedOver) {
    const auto defines = [](const Candidate& c) { return definesLabFunction(c.decoded.text); };
    const Candidates sources = those(all, [](auto& c) { return c.kind == FileKind::source; });
    const Candidates likely =
        those(sources, [&](auto& c) { return isLabName(c.path) || defines(c); });
    const Candidates texts =
        those(all, [&](auto& c) { return c.kind == FileKind::plainText && defines(c); });

    Candidates best = bestPlaced(likely.empty() ? texts : likely);
    if (std::any_of(best.begin(), best.end(),
                    [](auto* c) { return isSkeleton(c->decoded.text); })) {
        const auto isWork = [](const Candidate& c) {
            return !isInLabsOwnFolder(c.path) && holdsWork(c.decoded.text);
        };
        Candidates work = those(likely, isWork);
        if (work.empty()) work = those(texts, isWork);
        if (!work.empty()) best = bestPlaced(work);
    }
    if (best.empty() && sources.size() == 1) best = sources;

    const Candidate* chosen = theOnly(best, sourceName);
    passedOver = pathList(those(likely, [&](const Candidate& c) {
        return trim(c.decoded.text) != trim(chosen->decoded.text) && !isInLabsOwnFolder(c.path);
    }));
    return chosen;
}

// The one beside the source, by the name that the source includes, comes first.
const Candidate* chooseHeader(const Candidates& all, const Candidate& source) {
    const Candidates headers = those(all, [](const Candidate& c) {
        return c.kind == FileKind::header && (isLabName(c.path) || definesLabClass(c.decoded.text));
    });
    const Candidates beside = besides(headers, source);
    if (beside.empty()) {
        if (isStudentFolderSource(source.path)) return nullptr;
        // The header in student/ was handed out, so any other is the one that they wrote.
        const Candidates own = those(
            headers, [](auto& c) { return !("/" + folderOf(c.path)).ends_with("/student/"); });
        return theOnly(own.empty() ? headers : own, headerName);
    }
    const std::vector<std::string> included = includedNames(source.decoded.text);
    Candidates best = those(beside, [&](const Candidate& c) {
        return std::count(included.begin(), included.end(), baseName(c.path)) > 0;
    });
    if (best.empty()) best = those(beside, [](auto& c) { return isLabName(c.path); });
    return theOnly(best.empty() ? beside : best, headerName);
}

Candidates chooseIncluded(const Candidates& all, const Candidate& source, const Candidate* header) {
    std::map<std::string, Candidates> byName;
    for (const Candidate* file : all) {
        const bool taken = file == &source || file == header || isLabName(file->path);
        if (!taken) byName[uploadedName(file->path)].push_back(file);
    }
    for (const std::string& given : givenHeaders) byName.erase(baseName(given));

    Candidates files = {&source};
    if (header != nullptr) files.push_back(header);
    const std::ptrdiff_t known = std::ssize(files);
    for (std::size_t i = 0; i < files.size(); i++) {
        for (const std::string& name : includedNames(files[i]->decoded.text)) {
            const auto found = byName.extract(uploadedName(name));
            if (found.empty()) continue;
            const Candidates beside = besides(found.mapped(), *files[i]);
            files.push_back(theOnly(beside.empty() ? found.mapped() : beside, name));
        }
    }
    return {files.begin() + known, files.end()};
}

Candidates chooseCompanions(const Candidates& all, const Candidate& source,
                            const Candidates& included) {
    std::set<std::string> stems;
    for (const Candidate* file : included)
        stems.insert(folderOf(file->path) + lowerStem(file->path));
    const std::set<const Candidate*> used(included.begin(), included.end());
    return those(all, [&](const Candidate& c) {
        return c.kind == FileKind::source && &c != &source && !used.contains(&c) &&
               stems.contains(folderOf(c.path) + lowerStem(c.path));
    });
}

}  // namespace nqlab
