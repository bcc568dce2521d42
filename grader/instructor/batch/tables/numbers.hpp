// Numbers as gradebooks and spreadsheets write them, in any country.
#pragma once

#include <optional>
#include <string_view>

namespace nqlab {

// "12", "12,5", "1,000.00", "1.000,00" or "1 000". "1,000" and "1.000" could each be one or a
// thousand, so they are read only if `decimalMark` says which.
std::optional<double> parseDecimal(std::string_view text, std::optional<char> decimalMark = {});

// The decimal mark that this number has beyond doubt.
std::optional<char> decimalMarkOf(std::string_view text);

// True of "1,000" too, whichever it means.
bool isNumber(std::string_view text);

}  // namespace nqlab
