#include "instructor/batch/identical.hpp"

#include <map>
#include <set>

#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/source/encoding.hpp"
#include "core/source/tokens.hpp"

namespace nqlab {
namespace {

std::string codeHashOf(const fs::path& folder) {
    const fs::path file = folder / labNames().source;
    return fs::exists(file) ? codeHash(decodeSource(readFile(file)).text) : "none";
}

// Partners are meant to have the same work.
bool hasSeveralOwners(const std::vector<const Student*>& students) {
    std::set<std::pair<std::string, std::string>> owners;
    for (const Student* each : students)
        owners.emplace(each->group, each->group.empty() ? each->id : "");
    return owners.size() > 1;
}

}  // namespace

std::string codeHash(std::string_view source) {
    std::string code;
    for (const Token& token : tokenize(source)) {
        const bool isDirective = token.kind == Token::Kind::directive;
        code.append(isDirective ? withoutBlanks(token.text) : token.text).append("\n");
    }
    return sha256(code);
}

std::string skeletonHash(const LabPaths& paths) {
    return codeHashOf(paths.root / "student");
}

std::vector<ReviewList> identicalWork(const std::vector<Mark>& marks, const LabPaths& paths) {
    const std::string skeleton = skeletonHash(paths);
    const std::string reference = codeHashOf(paths.lab / "reference");
    std::set<std::string> steps;
    if (const fs::path folder = paths.lab / "reference/steps"; fs::is_directory(folder)) {
        for (const fs::path& step : listFolder(folder)) steps.insert(codeHashOf(step));
    }

    ReviewList copies{"The same code as the reference solution. Could it have got out?"};
    std::map<std::string, std::vector<const Student*>> byCode;
    for (const Mark& mark : marks) {
        const bool isStep = steps.contains(mark.code);
        if (mark.code.empty() || mark.code == skeleton || mark.student->isInDoubt() ||
            mark.student->standing == Standing::testStudent)
            continue;
        if (mark.code == reference || (isStep && mark.stalledAt.empty())) {
            copies.items.push_back({{mark.student}});
        } else if (!isStep) {
            byCode[mark.code].push_back(mark.student);
        }
    }
    ReviewList twins{"The same code, but for layout and comments. Did they work together?"};
    for (const Mark& mark : marks) {
        const auto same = byCode.extract(mark.code);
        if (!same.empty() && hasSeveralOwners(same.mapped()))
            twins.items.push_back(
                {same.mapped(), mark.stalledAt.empty() ? "" : "as far as " + mark.stalledAt});
    }
    return {copies, twins};
}

}  // namespace nqlab
