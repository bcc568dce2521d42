#include "course/tables/csv.hpp"

#include <algorithm>

#include "course/tables/numbers.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/upload/encoding.hpp"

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
    int line = 1;
    std::vector<CsvRow> rows = {{line, {""}}};
    int openQuoteLine = 0;
    for (std::size_t i = 0; i < text.size(); i++) {
        const char letter = text[i];
        std::string& cell = rows.back().cells.back();
        if (letter == '\n') line++;
        if (openQuoteLine != 0) {
            // Within quotes, two quotes stand for one.
            if (text.substr(i, 2) == "\"\"") {
                cell += text[++i];
            } else if (letter == '"') {
                openQuoteLine = 0;
            } else {
                cell += letter;
            }
        } else if (letter == '"' && trim(cell).empty()) {
            openQuoteLine = line;
            cell.clear();
        } else if (letter == separator) {
            rows.back().cells.emplace_back();
        } else if (letter == '\n') {
            rows.push_back({line, {""}});
        } else {
            cell += letter;
        }
    }
    std::erase_if(rows, [](const CsvRow& row) { return row.filledColumns().empty(); });
    return {rows, openQuoteLine};
}

bool startsLikeFormula(std::string_view cell) {
    const std::string_view start = trim(cell);
    // Moodle writes a lone dash for "never", and must get it back.
    const bool harmless =
        start.empty() || start == "-" || (start.starts_with("-") && isNumber(start.substr(1)));
    return !harmless && (contains("=+-@", start.substr(0, 1)) || cell.front() == '\t');
}

}  // namespace

std::string CsvRow::textAt(Column column) const {
    if (!column || *column >= cells.size()) return "";
    return printable(trim(replaceAll(cells[*column], "\u00A0", " ")));
}

std::string CsvRow::at(Column column) const {
    return printableLine(textAt(column));
}

std::string CsvRow::idAt(Column column) const {
    const std::vector<std::string> parts = split(at(column), '.');
    return parts.size() == 2 && isDigits(parts[0]) && parts[1] == "0" ? parts[0] : at(column);
}

Column CsvRow::find(Titles titles) const {
    for (const std::string_view title : titles) {
        for (std::size_t i = 0; i < cells.size(); i++) {
            if (titleKey(cells[i]) == titleKey(title)) return i;
        }
    }
    return std::nullopt;
}

Column CsvRow::findIf(bool (*test)(std::string_view)) const {
    for (std::size_t i = 0; i < cells.size(); i++) {
        if (test(cells[i])) return i;
    }
    return std::nullopt;
}

std::vector<std::size_t> CsvRow::filledColumns() const {
    std::vector<std::size_t> filled;
    for (std::size_t i = 0; i < cells.size(); i++) {
        if (!trim(replaceAll(cells[i], "\u00A0", "")).empty()) filled.push_back(i);
    }
    return filled;
}

Column CsvTable::onlyColumn(Titles titles) const {
    const Column column = header.find(titles);
    for (std::size_t i = 0; column && i < header.cells.size(); i++) {
        const auto differs = [&](const CsvRow& row) { return row.at(i) != row.at(column); };
        if (titleKey(header.cells[i]) == titleKey(header.cells[*column]) && anyOf(rows, differs))
            complain(header, "two columns are called \"" + header.at(column) + "\"");
    }
    return column;
}

void CsvTable::requireNoExtraCells(const CsvRow& row) const {
    if (row.filledColumns().back() <= header.filledColumns().back()) return;
    complain(
        row,
        "there are more cells than the header has; put quotes around one that holds the separator");
}

std::string CsvTable::placeOf(const CsvRow& row) const {
    return file + ", line " + std::to_string(row.line);
}

void CsvTable::complain(const CsvRow& row, const std::string& problem) const {
    throw UsageError(placeOf(row) + ": " + problem);
}

std::string CsvTable::unknownId(const CsvRow& row, const std::string& id) const {
    const std::string problem = "no student has the id \"" + id + "\"";
    if (!wasKept) complain(row, problem);
    return placeOf(row) + ": " + problem;
}

CsvTable readCsv(const TableFile& file, const HeaderTest& isHeader, const std::string& needs) {
    if (file.bytes.starts_with("PK\3\4") || file.bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw UsageError(file.name + " is a spreadsheet's own file; save it as CSV");
    const std::string text = decodeText(file.bytes).text;
    CsvTable best;
    int unclosedQuoteLine = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        auto [rows, openQuoteLine] = parseCsv(text, separator);
        rows.emplace_back();  // so that the last row has a next one
        const auto header = std::ranges::adjacent_find(rows, isHeader);
        if (header == rows.end() || header->cells.size() <= best.header.cells.size()) continue;
        best = {file.name, file.wasKept, *header, {header + 1, rows.end() - 1}, separator};
        unclosedQuoteLine = openQuoteLine;
    }
    if (best.header.cells.empty()) throw UsageError(file.name + " has no header row with " + needs);
    if (unclosedQuoteLine != 0) best.complain({unclosedQuoteLine, {}}, "a quote is never closed");
    std::erase_if(best.rows, [&](const CsvRow& row) { return row.cells == best.header.cells; });
    return best;
}

std::string withoutFormulaGuard(const std::string& cell) {
    return cell.starts_with("'") && startsLikeFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

std::string csvLine(const std::vector<std::string>& cells) {
    std::vector<std::string> written;
    for (const std::string& cell : cells) {
        std::string text = printable(cell);
        if (startsLikeFormula(text)) text.insert(0, "'");
        const bool needsQuotes = text.find_first_of(",;\"\n\t") != std::string::npos;
        written.push_back(needsQuotes ? "\"" + replaceAll(text, "\"", "\"\"") + "\"" : text);
    }
    return join(written, ",") + "\n";
}

}  // namespace nqlab
