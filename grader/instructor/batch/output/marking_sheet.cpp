#include "instructor/batch/output/marking_sheet.hpp"

#include "instructor/batch/state_folder.hpp"
#include "instructor/batch/tables/csv.hpp"

namespace nqlab {

// The hash ties each row to the work that its marker saw. It is whole, since a spreadsheet might
// take a short one for a number.
bool writeMarkingSheet(const std::vector<Mark>& marks, const Lab& lab, const fs::path& out) {
    std::string text = csvLine(
        {"id", "name", "section", "exercise", "out_of", "points", "reason", "source_sha256"});
    for (const Mark& mark : marks) {
        if (!mark.isCounted() || mark.status == Status::noSubmission) continue;
        const auto addRow = [&](const std::string& item, const std::string& outOf) {
            text += csvLine({mark.student->id, mark.student->name, mark.student->section, item,
                             outOf, "", "", mark.work.hash});
        };
        for (const ManualItem& item : lab.manualItems)
            addRow(item.name, std::to_string(item.points));
        if (lab.manualItems.empty()) addRow("total", "");
    }
    const fs::path sheet = out / "marking.csv";
    const fs::path asWritten = stateFolderOf(out) / "marking.csv";
    if (fs::exists(sheet) && readFile(sheet) != text &&
        !(fs::exists(asWritten) && readFile(sheet) == readFile(asWritten)))
        return false;
    updateFile(sheet, text);
    updateFile(asWritten, text);
    return true;
}

}  // namespace nqlab
