#include "course/tables/csv.hpp"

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
    std::optional<CsvRow> openQuote;  // the place of a quote that has not been closed
};

// A quote is special only at the start of a cell, as in spreadsheets.
ParsedCsv parseCsv(const TableFile& file, std::string_view text, char separator) {
    CsvRow here{1, {""}, file.name, file.wasKept};  // an empty row on the line that is being read
    std::vector<CsvRow> rows = {here};
    std::optional<CsvRow> openQuote;
    for (std::size_t i = 0; i < text.size(); i++) {
        const char letter = text[i];
        std::string& cell = rows.back().cells.back();
        if (letter == '\n') here.line++;
        if (openQuote) {
            // Within quotes, two quotes stand for one.
            if (text.substr(i, 2) == "\"\"") {
                cell += text[++i];
            } else if (letter == '"') {
                openQuote.reset();
            } else {
                cell += letter;
            }
        } else if (letter == '"' && trim(cell).empty()) {
            openQuote = here;
            cell.clear();
        } else if (letter == separator) {
            rows.back().cells.emplace_back();
        } else if (letter == '\n') {
            rows.push_back(here);
        } else {
            cell += letter;
        }
    }
    std::erase_if(rows, [](const CsvRow& row) { return row.filledColumns().empty(); });
    return {rows, openQuote};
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

ColumnIndexes CsvRow::filledColumns() const {
    ColumnIndexes filled;
    for (std::size_t i = 0; i < cells.size(); i++) {
        if (!trim(replaceAll(cells[i], "\u00A0", "")).empty()) filled.push_back(i);
    }
    return filled;
}

std::string CsvRow::place() const {
    return file + ", line " + std::to_string(line);
}

void CsvRow::complain(const std::string& problem) const {
    throw UsageError(place() + ": " + problem);
}

std::string CsvRow::unknownId(const std::string& id) const {
    const std::string problem = "no student has the id \"" + id + "\"";
    if (!wasKept) complain(problem);
    return place() + ": " + problem;
}

Column CsvTable::onlyColumn(Titles titles) const {
    const Column column = header.find(titles);
    for (std::size_t i = 0; column && i < header.cells.size(); i++) {
        const auto differs = [&](const CsvRow& row) { return row.at(i) != row.at(column); };
        if (titleKey(header.cells[i]) == titleKey(header.cells[*column]) && anyOf(rows, differs))
            header.complain("two columns are called \"" + header.at(column) + "\"");
    }
    return column;
}

void CsvTable::requireNoExtraCells(const CsvRow& row) const {
    if (row.filledColumns().back() <= header.filledColumns().back()) return;
    row.complain(
        "there are more cells than the header has; put quotes around one that holds the separator");
}

CsvTable readCsv(const TableFile& file, const HeaderTest& isHeader, const std::string& needs) {
    if (file.bytes.starts_with("PK\3\4") || file.bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw UsageError(file.name + " is a spreadsheet's own file; save it as CSV");
    const std::string text = decodeText(file.bytes).text;
    CsvTable best;
    std::optional<CsvRow> unclosedQuote;
    for (const char separator : {',', ';', '\t', '|'}) {
        auto [rows, openQuote] = parseCsv(file, text, separator);
        rows.emplace_back();  // so that the last row has a next one
        const auto header = std::ranges::adjacent_find(rows, isHeader);
        if (header == rows.end() || header->cells.size() <= best.header.cells.size()) continue;
        best = {*header, {header + 1, rows.end() - 1}, separator};
        unclosedQuote = openQuote;
    }
    if (best.header.cells.empty()) throw UsageError(file.name + " has no header row with " + needs);
    if (unclosedQuote) unclosedQuote->complain("a quote is never closed");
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
