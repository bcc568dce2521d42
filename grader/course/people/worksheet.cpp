#include "course/people/worksheet.hpp"

#include "course/people/names.hpp"
#include "course/people/platform_words.hpp"
#include "course/tables/numbers.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// An identifier, a status, a grade, its maximum and the time of its last change.
constexpr std::size_t fewestWorksheetColumns = 5;

std::size_t startOfNumber(const std::string& cell) {
    return cell.find_last_not_of("0123456789") + 1;
}

// What stands before a cell's number, if it could be Moodle's word for a participant. That rules
// out times, course codes such as CS 110, and logins.
std::string wordBeforeNumber(const std::string& cell) {
    const std::string word(trim(cell.substr(0, startOfNumber(cell))));
    const bool isCapitalised =
        word.size() > 3 && word != lowerCase(word) && word.back() >= 'a' && word.back() <= 'z';
    const bool isWord = word.find_first_of("0123456789@:") == std::string::npos &&
                        (isCapitalised || asciiOnly(word) != word);
    return startOfNumber(cell) < cell.size() && (isWord || meansParticipant(word)) ? word : "";
}

std::size_t identifierColumn(const CsvRow& header) {
    return header.find({"identifier"}).value_or(header.filledColumns().front());
}

// Moodle writes "-" for never.
bool isWorksheetTime(const std::string& cell) {
    return cell == "-" ||
           (cell.size() > 12 && cell.find_first_of("0123456789") != std::string::npos);
}

bool isTextCell(const std::string& cell) {
    return !cell.empty() && !isNumber(cell);
}

bool holdsThroughout(const std::vector<CsvRow>& rows, std::size_t column, const auto& test) {
    return allOf(rows, [&](const CsvRow& row) { return test(row.at(column)); });
}

// The maximum is the same number in every row, and the grade stands before it.
Column maximumByShape(const CsvRow& header, const std::vector<CsvRow>& rows) {
    for (std::size_t i = header.cells.size() - 1; i > identifierColumn(header) + 2; i--) {
        const auto fits = [&](const CsvRow& row) {
            return row.at(i) == rows.front().at(i) && !isTextCell(row.at(i - 1));
        };
        if (isNumber(rows.front().at(i)) && allOf(rows, fits)) return i;
    }
    return std::nullopt;
}

// `rows` are those of the participants.
void findWorksheetColumns(Worksheet& sheet, const CsvRow& header, const std::vector<CsvRow>& rows) {
    sheet.maximum = header.find({"maximum grade"});
    if (!sheet.maximum && !header.find({"scale"})) sheet.maximum = maximumByShape(header, rows);
    sheet.grade = header.find({"grade"});
    if (!sheet.grade && sheet.maximum > 0U) sheet.grade = *sheet.maximum - 1;
    sheet.status = header.findIf(meansStatus);
    if (!sheet.status && sheet.grade > 0U) sheet.status = *sheet.grade - 1;
    sheet.name = header.find({"full name", "name"});
    if (!sheet.name && !sheet.isEnglish && sheet.status != sheet.identifier + 1)
        sheet.name = sheet.identifier + 1;

    if (const Column titled = header.find({"feedback comments"})) {
        sheet.comments = {*titled};
    } else if (!sheet.isEnglish && sheet.maximum) {
        // The comments come last, after the time of the grade's last change. That is up to four
        // columns after the maximum, depending on whether the assignment takes submissions.
        std::size_t lastTime = *sheet.maximum + 4;
        while (lastTime > *sheet.maximum + 1 && !holdsThroughout(rows, lastTime, isWorksheetTime))
            lastTime--;
        for (const std::size_t column : header.filledColumns()) {
            if (column > lastTime) sheet.comments.push_back(column);
        }
    }
}

}  // namespace

std::string Worksheet::participantIn(const CsvRow& row) const {
    const std::string cell = row.at(identifier);
    const std::size_t number = startOfNumber(cell);
    return nameKey(cell.substr(0, number)) == nameKey(participantWord) ? cell.substr(number) : "";
}

bool mayHeadWorksheet(const CsvRow& row, const CsvRow& next) {
    if (row.filledColumns().size() < fewestWorksheetColumns) return false;
    const std::size_t column = identifierColumn(row);
    return wordBeforeNumber(row.at(column)).empty() && !wordBeforeNumber(next.at(column)).empty();
}

std::optional<Worksheet> worksheetIn(const CsvTable& table) {
    const CsvRow& header = table.header;
    Worksheet sheet{.isEnglish = header.find({"identifier"}) && header.find({"grade"}),
                    .identifier = identifierColumn(header)};
    std::vector<CsvRow> rows;
    for (const CsvRow& row : table.rows) {
        if (rows.empty()) sheet.participantWord = wordBeforeNumber(row.at(sheet.identifier));
        if (!sheet.participantWord.empty() && !sheet.participantIn(row).empty())
            rows.push_back(row);
    }
    if (rows.empty() || 2 * rows.size() < table.rows.size()) return std::nullopt;
    findWorksheetColumns(sheet, header, rows);

    // A plain roster, too, may call its students Participant 1 and so on.
    const bool byWord = meansParticipant(sheet.participantWord) &&
                        (sheet.isEnglish || sheet.maximum || header.findIf(meansStatus)) &&
                        (sheet.isEnglish || mayHeadWorksheet(header, rows.front()));
    // After the maximum come whether the grade can be changed, and then times.
    const bool byShape = sheet.maximum && holdsThroughout(rows, *sheet.maximum + 1, isTextCell) &&
                         (holdsThroughout(rows, *sheet.maximum + 2, isWorksheetTime) ||
                          holdsThroughout(rows, *sheet.maximum + 3, isWorksheetTime));
    return byWord || byShape ? std::optional(sheet) : std::nullopt;
}

}  // namespace nqlab
