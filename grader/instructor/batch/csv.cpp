#include "instructor/batch/csv.hpp"

#include <algorithm>

#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

std::string titleKey(std::string_view title) {
    std::string key = lowerCase(replaceAll(title, "\u00A0", ""));
    std::erase_if(key, [](char letter) { return contains(" \t\n_-.:#*()", {&letter, 1}); });
    return key;
}

struct ParsedCsv {
    std::vector<CsvRow> rows;
    int unclosedQuoteLine = 0;
};

// A quote is special only at the start of a cell, as in spreadsheets.
ParsedCsv parseCsv(std::string_view text, char separator) {
    ParsedCsv parsed;
    int line = 1;
    CsvRow row{line, {""}};
    const auto endRow = [&] {
        if (!trim(join(row.cells, "")).empty()) parsed.rows.push_back(row);
        row = {line, {""}};
    };
    for (std::size_t i = 0; i < text.size(); i++) {
        const char letter = text[i];
        const bool quoted = parsed.unclosedQuoteLine != 0;
        line += int{letter == '\n'};
        if (quoted && letter == '"' && text.substr(i + 1, 1) != "\"") {
            parsed.unclosedQuoteLine = 0;
        } else if (!quoted && letter == '"' && trim(row.cells.back()).empty()) {
            parsed.unclosedQuoteLine = line;
            row.cells.back().clear();
        } else if (!quoted && letter == separator) {
            row.cells.emplace_back();
        } else if (!quoted && letter == '\n') {
            endRow();
        } else {
            row.cells.back() += letter;
            if (quoted && letter == '"') i++;
        }
    }
    endRow();
    return parsed;
}

std::string readTableText(const fs::path& file) try {
    const std::string bytes = readFile(file);
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw UsageError(file.string() + " is a spreadsheet's own file; save it as CSV");
    }
    return decodeText(bytes).text;
} catch (const GraderError& error) {
    throw UsageError(error.what());
}

}  // namespace

std::string CsvRow::at(std::optional<std::size_t> column) const {
    if (!column || *column >= cells.size()) return "";
    return printableLine(trim(replaceAll(cells[*column], "\u00A0", " ")));
}

std::string CsvRow::idAt(std::optional<std::size_t> column) const {
    const std::vector<std::string> parts = split(at(column), '.');
    return parts.size() == 2 && isDigits(parts[0]) && parts[1] == "0" ? parts[0] : at(column);
}

std::optional<std::size_t> CsvRow::find(std::initializer_list<std::string_view> titles) const {
    for (const std::string_view title : titles) {
        for (std::size_t i = 0; i < cells.size(); i++) {
            if (titleKey(cells[i]) == titleKey(title)) return i;
        }
    }
    return std::nullopt;
}

void CsvTable::complain(const CsvRow& row, const std::string& problem) const {
    throw UsageError(file + ", line " + std::to_string(row.line) + ": " + problem);
}

CsvTable readCsv(const fs::path& file, const HeaderTest& isHeader, const std::string& needs) {
    const std::string text = readTableText(file);
    CsvTable best{file.string(), {}, {}};
    int unclosedQuoteLine = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        const ParsedCsv parsed = parseCsv(text, separator);
        for (auto row = parsed.rows.begin(); row != parsed.rows.end(); ++row) {
            const bool wider = row->cells.size() > best.header.cells.size();
            if (!isHeader(*row, row + 1 == parsed.rows.end() ? CsvRow{} : row[1])) continue;
            if (!wider) break;
            best.header = *row;
            best.rows.assign(row + 1, parsed.rows.end());
            unclosedQuoteLine = parsed.unclosedQuoteLine;
            break;
        }
    }
    if (best.header.cells.empty()) throw UsageError(best.file + " has no header row with " + needs);
    if (unclosedQuoteLine != 0) best.complain({unclosedQuoteLine, {}}, "a quote is never closed");
    std::erase_if(best.rows, [&](const CsvRow& row) { return row.cells == best.header.cells; });
    return best;
}

std::string csvLine(const std::vector<std::string>& cells) {
    std::vector<std::string> written;
    for (const std::string& cell : cells) {
        std::string text = printable(cell);
        const std::string_view start = trim(text);
        // Moodle writes a lone dash for "never", and must get it back.
        const bool harmless = start.empty() || start == "-" ||
                              (start.front() == '-' && parseDecimal(start.substr(1)));
        if (!harmless && (contains("=+-@", start.substr(0, 1)) || text.front() == '\t')) {
            text.insert(0, "'");
        }
        const bool needsQuotes = text.find_first_of(",;\"\n\t") != std::string::npos;
        written.push_back(needsQuotes ? "\"" + replaceAll(text, "\"", "\"\"") + "\"" : text);
    }
    return join(written, ",") + "\n";
}

std::optional<double> parseDecimal(std::string_view text) {
    const std::vector<std::string> parts = split(replaceAll(trim(text), ",", "."), '.');
    if (parts.size() > 2 || text.size() > 20 ||
        !std::all_of(parts.begin(), parts.end(), isDigits)) {
        return std::nullopt;
    }
    return std::stod(join(parts, "."));
}

}  // namespace nqlab
