#include "engine/json/private_json.hpp"

#include <nlohmann/json.hpp>

#include "engine/base/errors.hpp"

namespace nqlab {

// NOLINTBEGIN(readability-identifier-naming): nlohmann/json looks for these names
template <class Value>
void to_json(nlohmann::json& json, const std::optional<Value>& value) {
    if (value) json = *value;
}

template <class Value>
void from_json(const nlohmann::json& json, std::optional<Value>& value) {
    if (!json.is_null()) value = json.get<Value>();
}

// A new member of one of these is lost on the way unless it is listed here.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Square, row, col)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, file, line, function, isWholeFunction)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Picture, size, pieces, marked, attacker, caption, blocks, looked)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finding, mistake, happened, picture, think, place, moment, tried,
                                   expected, quoted, placeReason, cause, isSlip, isDesign,
                                   laterFault)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TestResult, name, passed, maxScore, finding, hidden, scenario,
                                   caseName, penalty)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ExerciseResult, id, title, tests, isExtraCredit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MendedCopy, edits, exerciseScores)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Slip, places, mended, forgiven, change)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Report, status, refusal, labVersion, sourceHash, notes, reminder,
                                   exercises, slip)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SuiteRequest, exerciseIds, variants, mustMend, shouldMend,
                                   mustKeep, work)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SuiteResults, byVariant, workLeft)
// NOLINTEND(readability-identifier-naming)

// What a student's code threw, or the compiler quoted, may not be valid UTF-8.
static std::string compactText(const nlohmann::json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string toJson(const SuiteRequest& request) {
    return compactText(request);
}

SuiteRequest requestFromJson(std::string_view text) {
    return nlohmann::json::parse(text);
}

std::string toJson(const SuiteResults& results) {
    return compactText(results);
}

SuiteResults resultsFromJson(std::string_view text) {
    return nlohmann::json::parse(text);
}

std::string toStoredJson(const Report& report) {
    return compactText(report);
}

Report reportFromJson(std::string_view text) try {
    return nlohmann::json::parse(text);
} catch (const nlohmann::json::exception& error) {
    throw GraderError(std::string("not a stored report: ") + error.what());
}

}  // namespace nqlab
