#include "course/course.hpp"

namespace nqlab {
namespace {

NamesById namesIn(const Roster& roster, const CsvTable& groups) {
    NamesById names;
    for (const Person& person : roster.people) names.emplace(person.id, person.name);
    for (const Group& group : groupsIn(groups)) {
        for (const Group::Member& member : group.members) {
            for (const std::string& id : member.ids) names.emplace(id, group.name);
        }
    }
    return names;
}

}  // namespace

Course::Course(Scheme labsScheme, const CourseInputs& inputs)
    : scheme(std::move(labsScheme)),
      roster(inputs.roster ? readRoster(*inputs.roster, inputs.column) : Roster{}),
      groups(inputs.groups ? readGroupsTable(*inputs.groups) : CsvTable{}),
      download(splitDownload(inputs.download, namesIn(roster, groups))),
      list(download.uploads, roster, groups),
      deadlines(readDeadlines({inputs.deadline.version, inputs.deadline.due, scheme.lateRule},
                              inputs.extensions, list)),
      extras(inputs.extras),
      overrides(readOverrides(inputs.overrides, scheme, list)) {}

}  // namespace nqlab
