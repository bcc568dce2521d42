// Numbers as gradebooks and spreadsheets write them, in any country.
#pragma once

#include <optional>
#include <string>

namespace nqlab {

// "12", "12,5", "1,000.00", "1.000,00" or "1 000". "1,000" and "1.000" could each be one or a
// thousand, so they are read only if `decimalMark` says which.
std::optional<double> parseDecimal(std::string_view text, std::optional<char> decimalMark = {});

// The number's decimal mark, '.' or ','. Nothing if it has none, or if that is ambiguous.
std::optional<char> decimalMarkOf(std::string_view text);

// Is it a number at all? Unlike parseDecimal(), this accepts an ambiguous one such as "1,000".
bool isNumber(std::string_view text);

// An id as a spreadsheet saves it: "45" for "0045". One that is no number stays as it is.
std::string withoutLeadingZeros(const std::string& id);

}  // namespace nqlab
