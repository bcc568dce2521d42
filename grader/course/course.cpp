#include "course/course.hpp"

namespace nqlab {
namespace {

NamesById namesIn(const Roster& roster, const Groups& groups) {
    NamesById names;
    for (const Person& person : roster.people) names[person.id].insert(person.name);
    for (const Group& group : groups) {
        for (const Group::Member& member : group.members) {
            for (const std::string& id : member.ids) names[id].insert(group.name);
        }
    }
    return names;
}

}  // namespace

Course::Course(Scheme labsScheme, CourseInputs inputs, const TopEntries& entries)
    : scheme(std::move(labsScheme)),
      given(std::move(inputs)),
      roster(given.roster ? readRoster(*given.roster, given.column) : Roster{}),
      groups(given.groups ? readGroups(*given.groups) : Groups{}),
      download(splitDownload(entries, namesIn(roster, groups))),
      list(download.uploads, roster, groups),
      deadlines(readDeadlines({given.deadline.version, given.deadline.due, scheme.lateRule},
                              given.extensions, list)),
      overrides(readOverrides(given.overrides, scheme, list)) {}

}  // namespace nqlab
