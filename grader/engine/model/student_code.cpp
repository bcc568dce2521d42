#include "engine/model/student_code.hpp"

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {

StudentCode::StudentCode(const Submission& submission)
    : header(headerName, submission.header.value_or("")),
      source(sourceName, submission.source, header.macros) {}

const ParsedFile& StudentCode::fileOf(const Place& place) const {
    return place.file == header.name ? header : source;
}

// Of several with that name, a member is preferred to a free function, and then the one with the
// fewest parameters.
Place StudentCode::locate(const std::string& function) const {
    Place best;
    std::pair<bool, std::size_t> bestRank;
    for (const ParsedFile* code : files()) {
        for (const ParsedFunction& each : code->functions) {
            if (each.name != function) continue;
            const std::pair rank(each.owner.empty(),
                                 code->declaredIn(each.head, each.close).size());
            if (best.line > 0 && rank >= bestRank) continue;
            best = {code->name, each.body.first.line(), function, true};
            bestRank = rank;
        }
    }
    return best;
}

std::set<std::string> StudentCode::withHelpers(std::set<std::string> functions) const {
    std::multimap<std::string_view, const Statement*> bodies;
    for (const ParsedFile* code : files()) {
        for (const ParsedFunction& each : code->functions) {
            // A class's name stands for all its members, since some run without being named.
            const bool isOfOwnClass = !each.owner.empty() && each.owner != studentClass;
            bodies.insert({each.name, &each.body});
            if (isOfOwnClass) bodies.insert({each.owner, &each.body});
        }
    }
    for (std::vector<std::string> unread(functions.begin(), functions.end()); !unread.empty();) {
        const auto [first, end] = bodies.equal_range(unread.back());
        unread.pop_back();
        for (auto found = first; found != end; ++found) {
            for (const Cursor at : found->second->workingTokens()) {
                const std::string word(at.text());
                const bool isHelper = bodies.contains(word) && !givenBodies.contains(word);
                if (isHelper && functions.insert(word).second) unread.push_back(word);
            }
        }
    }
    return functions;
}

std::vector<std::string> StudentCode::tokensOf(const std::string& function) const {
    const std::set<std::string> wanted = withHelpers({function});
    std::vector<std::string> all;
    for (const ParsedFile* code : files()) {
        for (Cursor at = code->all().first; function.empty() && at.exists(); ++at)
            all.emplace_back(at.text());
        for (const ParsedFunction& each : code->functions) {
            if (!wanted.contains(each.name) || each.head.outermostFunction() != &each) continue;
            for (const Cursor token : each.body.workingTokens()) all.emplace_back(token.text());
        }
    }
    return all;
}

bool StudentCode::uses(std::string_view word) const {
    return source.all().has(word) || header.all().has(word);
}

// The C library's generators, the engines of <random>, and what draws from either.
bool StudentCode::usesChance() const {
    const std::set<std::string_view> generators = {
        "rand",           "random",     "rand_r",        "drand48",
        "lrand48",        "mrand48",    "arc4random",    "arc4random_uniform",
        "random_shuffle", "shuffle",    "random_device", "default_random_engine",
        "mt19937",        "mt19937_64", "minstd_rand",   "minstd_rand0",
        "ranlux24",       "ranlux48",   "knuth_b",       "uniform_int_distribution"};
    for (const ParsedFile* code : files()) {
        for (const Cursor at : code->all()) {
            const bool isClockAsNumber = at.is("time", "clock") && (at + 1).closing().precedes("%");
            if (isClockAsNumber || (generators.contains(at.text()) && at.variable() == nullptr))
                return true;
        }
    }
    return false;
}

}  // namespace nqlab
