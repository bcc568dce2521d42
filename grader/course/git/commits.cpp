// Lists a clone's commits, from its branches and its record of fetches.
#include <fmt/format.h>

#include <deque>

#include "course/git/repository.hpp"
#include "course/marks/fetches.hpp"
#include "engine/base/text.hpp"
#include "engine/upload/file_listing.hpp"

namespace nqlab {
namespace {

std::string textOf(const fs::path& file) {
    const bool isUsable = fs::is_regular_file(file) && fs::file_size(file) <= limits::historyBytes;
    return isUsable ? std::string(trim(readFile(file))) : "";
}

// HEAD, and then each branch here and at the origin. libgit2 would have to open the clone for this,
// and since 1.7 it then reads the clone's settings, which can make it wait for ever.
std::vector<Tip> readTips(const fs::path& git) {
    // A reference's own file is newer than its line in packed-refs.
    std::map<std::string, std::string> references;
    for (const std::string& line : splitLines(textOf(git / "packed-refs"))) {
        const std::vector<std::string> words = split(trim(line), ' ');
        if (words.size() == 2) references[words[1]] = words[0];
    }
    if (fs::is_directory(git / "refs")) {
        for (const fs::path& file : fs::recursive_directory_iterator(git / "refs")) {
            if (fs::is_regular_file(file) && file.extension() != ".lock")
                references[file.lexically_relative(git)] = textOf(file);
        }
    }
    std::map<std::string, std::string> branches;
    for (const auto& [name, target] : references) {
        for (const std::string_view folder : {"refs/heads/", "refs/remotes/"}) {
            if (name.starts_with(folder) && !target.starts_with("ref: "))
                branches[printableLine(name.substr(folder.size()))] = target;
        }
    }

    const std::string head = textOf(git / "HEAD");
    const std::string headName = head.starts_with("ref: ") ? head.substr(5) : "";
    std::vector<Tip> tips = {{headName.empty() ? head : references[headName]}};
    std::vector<std::string> names;
    for (const auto& [name, commit] : branches) {
        tips.push_back({commit, name});
        names.push_back(name);
    }
    if (!tips.front().commit.empty()) return tips;
    if (names.empty() || headName.empty())
        throw UsageError(causeOfDamage("it has no commits", git));
    throw UsageError(
        fmt::format("its HEAD names the branch {}, which does not exist (check out one of {})",
                    printableLine(replaceAll(headName, "refs/heads/", "")), joinWithAnd(names, 5)));
}

// Reads the commits that the tips lead to. libgit2's own walk gives up at the first that is
// missing.
Commits walk(const Repository& repository, const std::vector<Tip>& tips,
             const std::string& causeOfGap) {
    Commits commits;
    std::map<std::string, std::size_t> indexes;
    std::vector<std::pair<std::size_t, std::string>> childrenAndParents;
    for (const auto& [tip, branch] : tips) {
        for (std::deque next = {repository.studentsCommit(tip)}; !next.empty(); next.pop_front()) {
            const std::string id = next.front();
            if (id.empty() || indexes.contains(id)) continue;
            const std::optional<StoredCommit> commit = repository.find(id);
            if (!commit || indexes.size() == maxCommits) {
                commits.gap = commit
                                  ? fmt::format("only its newest {} commits were read", maxCommits)
                                  : causeOfGap;
                continue;
            }
            for (std::size_t i = 0; i < commit->parents.size(); i++) {
                const std::string parent = repository.studentsCommit(commit->parents[i]);
                next.insert(i == 0 ? next.begin() + 1 : next.end(), parent);
                childrenAndParents.emplace_back(commits.all.size(), parent);
            }
            indexes[id] = commits.all.size();
            commits.all.push_back({id, commit->time, {}, branch});
        }
    }
    for (const auto& [child, parent] : childrenAndParents) {
        if (indexes.contains(parent)) commits.all[child].parents.push_back(indexes.at(parent));
    }
    return commits;
}

}  // namespace

std::string causeOfDamage(const std::string& symptom, const fs::path& git) {
    const std::string settings =
        canRead(git / "config") ? lowerCase(withoutBlanks(textOf(git / "config"))) : "";
    if (contains(settings, "objectformat=sha256"))
        return "it is a SHA-256 repository, which nqlab cannot read";
    if (contains(settings, "refstorage=reftable"))
        return "it is a reftable repository, which nqlab cannot read";
    if (fs::exists(git / "objects/info/alternates"))
        return "it is a shared clone, whose history is kept in another (clone it without --shared "
               "or --reference)";
    if (containsAny(settings, {"promisor=true", "partialclone"}))
        return "it is a partial clone, which lacks older files (clone it without --filter)";
    return symptom;
}

Commits readCommits(const Repository& repository, const fs::path& git) {
    std::vector<Tip> tips = readTips(git);
    const std::string causeOfGap =
        fs::exists(git / "shallow")
            ? "the clone is shallow"
            : causeOfDamage("its history is damaged (a commit is missing)", git);
    if (!repository.find(tips.front().commit)) throw UsageError(causeOfGap);
    if (repository.studentsCommit(tips.front().commit).empty())
        throw UsageError("it has no commits");

    const std::vector<std::string> record =
        splitLines(readIfThere(git / "nqlab-fetches").value_or(""));
    std::vector<Fetch> fetches = fetchesIn(record);
    for (auto fetch = fetches.rbegin(); fetch != fetches.rend(); ++fetch) {
        for (Tip& tip : fetch->tips) {
            tip.commit = repository.studentsCommit(tip.commit);
            tips.push_back(tip);
        }
    }
    // A commit gets the branch of the first tip that leads to it, so the default branch goes first.
    std::stable_partition(tips.begin(), tips.end(),
                          [](const Tip& tip) { return tip.branch.empty(); });
    Commits commits = walk(repository, tips, causeOfGap);
    dateByFetches(commits, fetches);
    if (fetches.size() < record.size() && commits.gap.empty())
        commits.gap = "some lines of its record of fetches are damaged";
    return commits;
}

}  // namespace nqlab
