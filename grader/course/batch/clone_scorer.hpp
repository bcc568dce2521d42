// Scores the versions of one clone, as a Scorer. A version that cannot be had costs only itself.
#pragma once

#include "course/git/repository.hpp"
#include "course/store/cached_grader.hpp"

namespace nqlab {

struct CloneScorer {
    const SentWork& work;
    const Repository& repository;
    const CachedGrader& grader;
    Purpose purpose;
    std::map<std::string, VersionScore> versions = {};  // by Repository::filesKey()
    std::string trouble = {};

    VersionScore operator()(const Commit* commit) try {
        if (commit == nullptr) return grader.scoreVersion(work.files(), purpose);
        const std::string key = repository.filesKey(*commit);
        if (versions.contains(key)) return versions.at(key);
        if (purpose == Purpose::timeline && versions.size() == maxVersions)
            throw RepositoryError{"only " + std::to_string(maxVersions) +
                                  " versions of the work were graded"};
        return versions[key] = grader.scoreVersion(key, repository.filesOf(*commit), purpose);
    } catch (const RepositoryError& error) {
        if (trouble.empty()) trouble = causeOf(error, work.clone());
        return {};
    }
};

}  // namespace nqlab
