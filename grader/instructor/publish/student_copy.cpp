#include "instructor/publish/student_copy.hpp"

#include <algorithm>
#include <set>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/json/data_file.hpp"
#include "core/model/puzzle.hpp"
#include "core/source/encoding.hpp"
#include "core/syntax/parsed_file.hpp"
#include "host/play/grader.hpp"
#include "instructor/publish/handout_pages.hpp"

namespace nqlab {
namespace {

[[noreturn]] void refuseLeak(const std::string& file, const std::string& reason) {
    throw GraderError("nothing was written, because " + file +
                      " would give a solution away: " + reason);
}

bool isSecret(const ParsedFunction& function) {
    const std::vector<std::string>& names = labNames().secretFunctions;
    return function.isQualified && function.owner == labNames().className &&
           std::count(names.begin(), names.end(), function.name) > 0;
}

// Any text, read as C++. A solution may stand in a comment, a quotation or prose, so the marks that
// would hide it are left out.
ParsedFile readAsCode(std::string text) {
    for (const char* mark : {"\\n", "\\t", "//", "/*", "*/", "\"", "'", "#"})
        text = replaceAll(text, mark, " ");
    return {"", text};
}

using Words = std::vector<std::string_view>;

// The tokens of the longer statements in the secret functions; of an if or a loop, only the head.
void addTellingCode(const ParsedFile& code, const Statement& statement, std::set<Words>& telling) {
    constexpr std::size_t shortestTelling = 8;
    for (const Statement& part : statement.parts) addTellingCode(code, part, telling);
    Words words;
    const std::size_t end = statement.parts.empty() ? statement.last + 1 : statement.parts[0].first;
    for (std::size_t at = statement.first; at < end; at++) words.push_back(code.at(at));
    if (words.size() >= shortestTelling) telling.insert(words);
}

void checkTexts(const Bundle& bundle, const LabPaths& paths) {
    const PuzzleNames& names = labNames();
    const ParsedFile reference("",
                               readIfThere(paths.lab / "reference" / names.source).value_or(""));
    std::set<Words> telling;
    for (const ParsedFunction& function : reference.functions) {
        if (isSecret(function)) addTellingCode(reference, function.body, telling);
    }
    for (const auto& [path, content] : bundle) {
        const ParsedFile code = readAsCode(decodeText(content).text);
        const auto stubs =
            path == "student/" + names.source ? std::ssize(names.secretFunctions) : 0;
        if (std::count_if(code.functions.begin(), code.functions.end(), isSecret) > stubs)
            refuseLeak(path, "it defines " + join(names.secretFunctions, " or "));
        const auto isThere = [&code](const Words& words) {
            const auto says = [](const Token& token, std::string_view word) {
                return token.text == word;
            };
            return std::search(code.tokens.begin(), code.tokens.end(), words.begin(), words.end(),
                               says) != code.tokens.end();
        };
        if (std::count_if(telling.begin(), telling.end(), isThere) > 1) {
            refuseLeak(path, "it has lines of reference/" + names.source);
        }
    }
}

void checkSkeleton(const Grader& grader) {
    const GradedWork graded = grader.grade(filesAt(grader.paths().root / "student"));
    if (!graded.build)
        throw GraderError("the skeleton in student/ does not grade: " + graded.report.message());
    const std::string reason = graded.report.score() > 0
                                   ? "it scores " + std::to_string(graded.report.score())
                                   : puzzle().revealsSolution([&](const std::string& scenario) {
                                         return graded.build->play(scenario);
                                     });
    if (!reason.empty()) refuseLeak("student/" + labNames().source, reason);
}

// Students get neither the project's own presets, nor the names of exercises that they do not have.
void trimData(Bundle& bundle) {
    Json presets = Json::parse(bundle.at("CMakePresets.json"));
    for (const char* kind : {"configurePresets", "buildPresets", "testPresets"}) {
        std::erase_if(presets.at(kind).get_ref<Json::array_t&>(), [](const Json& preset) {
            return isOneOf(preset.at("name").get<std::string>(), {"selftest", "sanitize"});
        });
    }
    bundle["CMakePresets.json"] = jsonText(presets);

    std::string& text = bundle.at(std::string(internalsFolder) + "/exercises/lab.json");
    Json lab = Json::parse(decodeText(text).text);
    lab.erase("drop");
    text = jsonText(lab);
}

}  // namespace

Shipment studentCopy(const LabPaths& paths) {
    const Grader grader(paths, CaseSet::publicOnly, SlipSearch::off);
    Shipment shipment = gatherShipment(paths.root, grader.lab());
    const fs::path own = paths.lab / "grader/instructor/publish/handout";
    addToBundle(shipment.files, own / "README.md", "README.md");
    addToBundle(shipment.files, own / "devcontainer", ".devcontainer");
    trimData(shipment.files);
    adaptPagesToLab(shipment.files, grader.lab());

    checkSkeleton(grader);
    checkTexts(shipment.files, paths);
    return shipment;
}

}  // namespace nqlab
