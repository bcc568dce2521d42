#include "instructor/batch/people/groups.hpp"

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "instructor/batch/people/name_words.hpp"

namespace nqlab {
namespace {

const std::initializer_list<std::string_view> groupTitles = {"group", "group name", "team",
                                                             "team name", "pair"};
const std::initializer_list<std::string_view> memberTitles = {
    "id", "student id", "canvas user id", "user id", "username", "login", "login id", "email"};

}  // namespace

Groups::Groups(std::optional<InputFile> given) : file(std::move(given)) {
    if (!file) return;
    const auto isHeader = [](const CsvRow& row, const CsvRow& /*next*/) {
        return row.find(groupTitles) && row.find(memberTitles);
    };
    const CsvTable table = file->read(isHeader, "the columns group and id");
    const std::optional<std::size_t> nameColumn = table.onlyColumn(groupTitles);
    const std::optional<std::size_t> idColumn = table.onlyColumn(memberTitles);
    for (const CsvRow& row : table.rows) {
        table.requireNoExtraCells(row);
        const std::string name = row.idAt(nameColumn);
        if (row.idAt(idColumn).empty())
            table.complain(row, "this row needs a group, and a member's id");
        if (name.empty())
            table.complain(row,
                           row.idAt(idColumn) + " has no group; name one, or leave the row out");
        if (nameKey(name).empty()) table.complain(row, "a group's name needs a letter or a digit");
        Group& group = groups.try_emplace(nameKey(name), Group{name}).first->second;
        if (lowerCase(group.name) != lowerCase(name)) {
            table.complain(row, join({"a download could not tell \"", name, "\" from \"",
                                      group.name, "\" (", group.members.front().place, ")"},
                                     ""));
        }
        group.members.push_back({row.idAt(idColumn), table.placeOf(row)});
    }
}

void Groups::addNamesTo(NamesById& names) const {
    for (const auto& [key, group] : groups) {
        for (const Member& member : group.members) names.emplace(member.id, group.name);
    }
}

void Groups::takeUploads(std::vector<Student>& uploads) {
    if (groups.empty()) return;
    const std::multimap<std::size_t, std::string> shortNames = namesAfterPrefix(uploads);
    const auto groupOf = [&](std::size_t i) {
        const Student& upload = uploads[i];
        auto found =
            groups.find(nameKey(upload.platform == Platform::none ? upload.id : upload.name));
        auto [name, last] = shortNames.equal_range(i);
        for (; found == groups.end() && name != last; ++name)
            found = groups.find(nameKey(name->second));
        return found;
    };
    std::vector<Student> others;
    std::map<std::string, Group*> byUploadId;
    for (std::size_t i = 0; i < uploads.size(); i++) {
        const auto found = groupOf(i);
        if (found == groups.end()) {
            others.push_back(uploads[i]);
            continue;
        }
        found->second.uploads.push_back(uploads[i]);
        if (uploads[i].platform == Platform::canvas) byUploadId[uploads[i].id] = &found->second;
    }
    // Newer work that was added under the id in the download's name is the whole group's.
    uploads.clear();
    for (const Student& other : others) {
        const bool isAdded = other.platform == Platform::none && byUploadId.contains(other.id);
        if (isAdded) {
            byUploadId.at(other.id)->uploads.front().sent.takeAdded(other.sent);
        } else {
            uploads.push_back(other);
        }
    }
}

void Groups::findMembers(std::vector<Student>& students, const StudentFinder& finder, bool mayAdd) {
    std::map<std::string, std::size_t> added;
    std::map<std::size_t, std::string> places;
    for (auto& [key, group] : groups) {
        for (const Member& member : group.members) {
            std::optional<std::size_t> index = finder.one(member.id);
            if (!index && mayAdd) {
                index = added.try_emplace(member.id, students.size()).first->second;
                if (index == students.size()) students.push_back({.id = member.id});
            }
            if (!index) {
                file->reportUnknownId(member.place, member.id, unusedRows);
                continue;
            }
            const auto [first, isNew] = places.try_emplace(*index, member.place);
            if (!isNew && students[*index].group != group.name) {
                throw UsageError(member.place + ": " + member.id + " is in another group too, in " +
                                 first->second);
            }
            students[*index].group = group.name;
            if (isNew) group.students.push_back(*index);
        }
    }
}

void Groups::shareIn(const Group& group, std::vector<Student>& students) {
    std::vector<Student> uploads = group.uploads;
    for (Student& upload : uploads) upload.isGroup = true;
    for (const std::size_t i : group.students) {
        if (!students[i].sentNothing() && !students[i].isInDoubt()) uploads.push_back(students[i]);
    }
    for (const std::size_t i : group.students) {
        if (students[i].isInDoubt()) continue;
        std::copy_if(
            uploads.begin(), uploads.end(), std::back_inserter(students[i].groupUploads),
            [&](const Student& upload) { return upload.isGroup || upload.id != students[i].id; });
    }
}

void Groups::share(std::vector<Student>& students, const std::optional<Roster>& roster) {
    if (groups.empty()) return;
    findMembers(students, StudentFinder(students, roster), !roster);
    const StudentFinder finder(students, roster);
    for (auto& [key, group] : groups) {
        // Moodle's number is the group's own.
        const auto bearsOthersId = [&, &group = group](const Student& upload) {
            const std::optional<std::size_t> named = finder.one(upload.id);
            return upload.platform != Platform::moodle && named &&
                   students[*named].group != group.name;
        };
        const bool isUnclear =
            group.uploads.size() > 1 ||
            std::any_of(group.uploads.begin(), group.uploads.end(), bearsOthersId);
        for (std::size_t i = 0; isUnclear && i < group.uploads.size(); i++) {
            Student& upload = students.emplace_back(group.uploads[i]);
            upload.doubt =
                "it is named after " + group.name +
                (group.uploads.size() > 1 ? ", and so is another upload"
                                          : ", but has the id of someone who is no member");
            upload.id += " (" + group.name + (i == 0 ? "" : ", " + std::to_string(i + 1)) + ")";
        }
        if (isUnclear) group.uploads.clear();
        shareIn(group, students);
    }
}

}  // namespace nqlab
