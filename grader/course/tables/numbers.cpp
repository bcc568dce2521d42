#include "course/tables/numbers.hpp"

#include <fmt/format.h>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

std::optional<double> parseWithMark(std::string_view text, char decimalMark) {
    const std::vector<std::string> sides = split(trim(text), decimalMark);
    std::string whole = sides.front();
    for (const char* groupMark : {" ", ".", "'", "\u2019", "\u00A0", "\u202F"})
        whole = replaceAll(whole, groupMark, ",");
    const std::string digits = replaceAll(whole, ",", "");
    const std::string fraction = sides.size() == 2 ? sides.back() : "0";
    if (text.size() > 30 || sides.size() > 2 || !isDigits(digits) || !isDigits(fraction))
        return std::nullopt;
    const auto inThousands = fmt::group_digits(std::strtoull(digits.c_str(), nullptr, 10));
    if (whole != digits && whole != fmt::to_string(inThousands)) return std::nullopt;
    return std::stod(digits + "." + fraction);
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
