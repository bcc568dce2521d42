#include "course/timeline/timeline.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/base/text.hpp"
#include "engine/syntax/tokens.hpp"
#include "engine/upload/encoding.hpp"

namespace nqlab {
namespace {

constexpr std::int64_t lastTime = 253'370'000'000;  // late in the year 9998

// A commit comes before its parents, whatever their dates.
CommitList newestFirst(const Commits& commits) {
    std::vector<std::vector<std::size_t>> children(commits.all.size());
    std::vector<std::size_t> parentsToCome;
    std::set<std::pair<std::int64_t, std::size_t>> ready;
    for (std::size_t i = 0; i < commits.all.size(); i++) {
        for (const std::size_t parent : commits.all[i].parents) children[parent].push_back(i);
        parentsToCome.push_back(commits.all[i].parents.size());
        if (parentsToCome[i] == 0) ready.emplace(commits.all[i].time, i);
    }
    CommitList ordered;
    while (!ready.empty()) {
        const std::size_t next = ready.extract(ready.begin()).value().second;
        ordered.push_back(&commits.all[next]);
        for (const std::size_t child : children[next]) {
            if (--parentsToCome[child] == 0) ready.emplace(commits.all[child].time, child);
        }
    }
    return {ordered.rbegin(), ordered.rend()};
}

// The lab's usual JSON type keeps the order of keys, which takes too long for a file with very
// many.
using UntrustedJson = nlohmann::json;

void addVersions(const std::string& bytes, Snapshots& found) {
    UntrustedJson json = UntrustedJson::parse(decodeText(bytes).text, nullptr, false);
    if (!json.is_object() || json["schema"] != "nqlab/history/1" || !json["versions"].is_array()) {
        found.trouble = "its history file is damaged, or is not of the format nqlab/history/1";
        return;
    }
    const char* const damaged = "some versions in its history file are damaged";
    for (const UntrustedJson& version : json["versions"]) {
        try {
            const double seconds = version.at("time").get<double>() / 1000;
            const UntrustedJson& files = version.at("files");
            if (seconds < 0 || seconds > lastTime || !files.is_object()) {
                found.trouble = damaged;
                continue;
            }
            Snapshot snapshot{static_cast<std::int64_t>(seconds)};
            for (const auto& file : files.items())
                snapshot.files.push_back(fileInMemory(file.key(), file.value()));
            found.all.push_back(snapshot);
        } catch (const UntrustedJson::exception&) {  // it lacks a time, or a file is not a text
            found.trouble = damaged;
        }
    }
}

}  // namespace

CommitList commitsWithNewCode(const Commits& commits, const Scorer& score) {
    CommitList ordered = newestFirst(commits);
    std::erase_if(ordered, [&](const Commit* commit) {
        return score(commit).source.empty() || !hasNewCode(*commit, commits, score);
    });
    return {ordered.rbegin(), ordered.rend()};
}

Snapshots handedInVersions(const FileTree& upload) try {
    const FileListing listing = listFiles(upload, Histories::read);
    Snapshots found;
    if (!listing.damaged.empty())
        found.trouble = "could not read all of " + printableLine(listing.damaged.front());
    for (const std::optional<std::string>& bytes : listing.histories) {
        if (bytes) {
            addVersions(*bytes, found);
        } else {
            found.trouble = fmt::format("its history file is larger than {} MiB",
                                        limits::historyBytes / limits::mebibyte);
        }
    }
    std::ranges::stable_sort(found.all, {}, &Snapshot::time);
    if (found.all.size() > maxVersions) {
        found.trouble = fmt::format("only the newest {} of its {} versions were graded",
                                    maxVersions, found.all.size());
        found.all.erase(found.all.begin(), found.all.end() - maxVersions);
    }
    return found;
} catch (const Refusal& refusal) {
    return {.trouble = refusal.happened};
}

std::string withoutLayout(std::string_view source) {
    std::string code;
    const auto addGap = [&code](std::string_view gap) {
        if (contains(gap, "/*") || contains(gap, "\\")) {
            code += gap;
        } else if (!gap.empty() && !code.empty()) {
            code += contains(gap, "\n") ? '\n' : ' ';
        }
    };
    std::size_t end = 0;
    for (const Token& token : tokenize(source)) {
        addGap(source.substr(end, token.begin - end));
        code += token.text;
        end = token.end();
    }
    addGap(source.substr(end));
    return code;
}

std::string timelineTime(std::int64_t seconds, const Zone& zone) {
    return Timestamp{std::clamp<std::int64_t>(seconds, 0, lastTime), zone}.text();
}

}  // namespace nqlab
