
#include "course/batch/batch_command.hpp"
#include "course/store/saved_state.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/system/terminal.hpp"

namespace nqlab {

// Each value is printed once, since partners may share one.
int rosterCommand(const std::string& file, const std::string& column) {
    const Roster roster = readRosterWithoutMarks({file, readGivenFile(file)});
    const Column index = roster.table.onlyColumn({column});
    if (!index) {
        throw UsageError(file + " has no column \"" + column + "\"; it has " +
                         joinWithAnd(roster.table.header.cells, 12));
    }
    for (const std::string& line : roster.skippedLines) tellUser("not read as a student: " + line);
    std::set<std::string> printed;
    for (const Person& person : roster.people) {
        const std::string value = person.row->idAt(index);
        if (value.empty()) {
            tellUser(person.row->place() + ": " + (person.name.empty() ? person.id : person.name) +
                     " has no " + column);
        } else if (printed.insert(value).second) {
            print(value + "\n");
        }
    }
    return exit_status::done;
}

}  // namespace nqlab
