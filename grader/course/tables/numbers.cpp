#include "course/tables/numbers.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

bool areThousands(const std::vector<std::string>& groups) {
    return groups.front().size() <= 3 && !groups.front().starts_with("0") &&
           std::all_of(groups.begin() + 1, groups.end(),
                       [](const std::string& group) { return group.size() == 3; });
}

std::optional<double> parseWithMark(std::string_view text, char decimalMark) {
    const std::vector<std::string> sides = split(trim(text), decimalMark);
    if (text.size() > 30 || sides.size() > 2) return std::nullopt;
    std::string whole = sides.front();
    for (const char* groupMark : {",", ".", "'", "\u2019", "\u00A0", "\u202F"})
        whole = replaceAll(whole, groupMark, " ");
    const std::vector<std::string> groups = split(whole, ' ');
    const std::string fraction = sides.size() == 2 ? sides.back() : "0";
    if (!std::all_of(groups.begin(), groups.end(), isDigits) || !isDigits(fraction) ||
        (groups.size() > 1 && !areThousands(groups))) {
        return std::nullopt;
    }
    return std::stod(join(groups, "") + "." + fraction);
}

}  // namespace

std::optional<double> parseDecimal(std::string_view text, std::optional<char> decimalMark) {
    const std::optional<double> byPoint = parseWithMark(text, '.');
    const std::optional<double> byComma = parseWithMark(text, ',');
    if (!byPoint || !byComma || byPoint == byComma) return byPoint ? byPoint : byComma;
    return decimalMark ? parseWithMark(text, *decimalMark) : std::nullopt;
}

std::optional<char> decimalMarkOf(std::string_view text) {
    const bool byPoint = parseWithMark(text, '.').has_value();
    if (byPoint == parseWithMark(text, ',').has_value()) return std::nullopt;
    return byPoint ? '.' : ',';
}

bool isNumber(std::string_view text) {
    return parseDecimal(text, '.').has_value();
}

std::string withoutLeadingZeros(const std::string& id) {
    return isDigits(id) ? id.substr(std::min(id.find_first_not_of('0'), id.size() - 1)) : id;
}

}  // namespace nqlab
