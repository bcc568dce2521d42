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
    ParsedCsv parsed;
    int line = 1;
    CsvRow row{line, {""}};
    const auto endRow = [&] {
        if (!row.filledColumns().empty()) parsed.rows.push_back(row);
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

bool startsLikeFormula(std::string_view cell) {
    const std::string_view start = trim(cell);
    // Moodle writes a lone dash for "never", and must get it back.
    const bool harmless =
        start.empty() || start == "-" || (start.front() == '-' && isNumber(start.substr(1)));
    return !harmless && (contains("=+-@", start.substr(0, 1)) || cell.front() == '\t');
}

std::string csvCell(const std::string& cell) {
    std::string text = printable(cell);
    if (startsLikeFormula(text)) text.insert(0, "'");
    const bool needsQuotes = text.find_first_of(",;\"\n\t") != std::string::npos;
    return needsQuotes ? "\"" + replaceAll(text, "\"", "\"\"") + "\"" : text;
}

}  // namespace

std::string CsvRow::textAt(std::optional<std::size_t> column) const {
    if (!column || *column >= cells.size()) return "";
    return printable(trim(replaceAll(cells[*column], "\u00A0", " ")));
}

std::string CsvRow::at(std::optional<std::size_t> column) const {
    return printableLine(textAt(column));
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

std::optional<std::size_t> CsvRow::findIf(bool (*test)(std::string_view)) const {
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

std::optional<std::size_t> CsvTable::onlyColumn(
    std::initializer_list<std::string_view> titles) const {
    const std::optional<std::size_t> column = header.find(titles);
    if (!column) return column;
    for (std::size_t i = *column + 1; i < header.cells.size(); i++) {
        const auto differs = [&](const CsvRow& row) { return row.at(i) != row.at(column); };
        if (titleKey(header.cells[i]) == titleKey(header.cells[*column]) &&
            std::any_of(rows.begin(), rows.end(), differs)) {
            complain(header, "two columns are called \"" + header.at(column) + "\"");
        }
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
    CsvTable best{file.name, file.wasKept};
    int unclosedQuoteLine = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        const ParsedCsv parsed = parseCsv(text, separator);
        for (auto row = parsed.rows.begin(); row != parsed.rows.end(); ++row) {
            const bool wider = row->cells.size() > best.header.cells.size();
            if (!isHeader(*row, row + 1 == parsed.rows.end() ? CsvRow{} : row[1])) continue;
            if (!wider) break;
            best.header = *row;
            best.separator = separator;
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

std::string withoutFormulaGuard(const std::string& cell) {
    return cell.starts_with("'") && startsLikeFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

std::string csvLine(const std::vector<std::string>& cells) {
    std::vector<std::string> written(cells.size());
    std::transform(cells.begin(), cells.end(), written.begin(), csvCell);
    return join(written, ",") + "\n";
}

}  // namespace nqlab
