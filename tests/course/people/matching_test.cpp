#include <gtest/gtest.h>

#include <algorithm>

#include "course/made_up_class.hpp"
#include "course/people/names.hpp"

namespace nqlab {
namespace {

// For each person in the roster who has work to be marked on, the entries that it may come from:
// "id: entry+added, entry". An upload that nobody gets is "? entry", and a "!" marks a doubt.
Names ownersIn(const MadeUpClass& made) {
    const Course course = made.read();
    Names lines;
    for (const Student& student : course.list.students) {
        Names entries;
        for (const SentWork* work : course.list.teamOf(student).allWork()) {
            entries.push_back(work->upload->handIns.front().entry);
            for (const Upload* added : work->added)
                entries.back() += "+" + added->handIns.front().entry;
        }
        if (entries.empty()) continue;
        std::ranges::sort(entries);
        const bool isKnown =
            student.person != nullptr || (!course.roster.isGiven() && !student.isInDoubt());
        const std::string id = student.person != nullptr ? student.person->id : student.id;
        lines.push_back((isKnown ? id + ":" : "?") + (student.doubt.empty() ? " " : "! ") +
                        join(entries, ", "));
    }
    std::ranges::sort(lines);
    return lines;
}

const std::string canvasRoster =
    "Student,ID,SIS Login ID,Section,github\n\"Doe, Jane\",42,jd,A,janed\n\"Wu, Li\",43,lw,A,liwu\n"
    "\"Ng, Zoë\",44,zn,B,zoe-ng\n";

std::string worksheetOf(const Names& teams) {
    std::string text = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n";
    for (std::size_t i = 1; i <= teams.size(); i++)
        text += join(
            {"Participant " + std::to_string(i), "Pat", "Submitted", teams[i - 1], "", "100\n"},
            ",");
    return text;
}

TEST(Matching, FindsAUsernameBetweenWhatTheClonesShare) {
    const std::string roster = "username\npat\nsam-b\nann\n";
    EXPECT_EQ(ownersIn({{"pat-task-1/", "sam-b-task-1/"}, roster}),
              (Names{"pat: pat-task-1", "sam-b: sam-b-task-1"}));
    EXPECT_EQ(ownersIn({{"cs2-pat_v2/", "cs2-ann_v2/"}, roster}),
              (Names{"ann: cs2-ann_v2", "pat: cs2-pat_v2"}));
    EXPECT_EQ(ownersIn({{"pat/", "sam-b/", "jo-ann/"}, roster}),
              (Names{"? jo-ann", "pat: pat", "sam-b: sam-b"}));
    EXPECT_EQ(ownersIn({{"pat/", "ann-marie/"}, roster}), (Names{"? ann-marie", "pat: pat"}));
}

TEST(Matching, ReadsOtherSystemsRosters) {
    EXPECT_EQ(
        ownersIn({{"lab-ada/", "lab-bo/"},
                  "identifier,github_username,github_id,name\ns1,ada,7,\ns2,bo,8,Bo\ns3,,,\n"}),
        (Names{"s1: lab-ada", "s2: lab-bo"}));
    EXPECT_EQ(ownersIn({{"ada/", "12.zip"},
                        "OrgDefinedId,Username,Last Name,First Name,End-of-Line "
                        "Indicator\n#11,#ada,K,A,#\n#12,#bo,B,B,#\n"}),
              (Names{"11: ada", "12: 12.zip"}));
    EXPECT_EQ(ownersIn({{"ada/", "bo/"},
                        "Last Name,First Name,Username,Student ID\nK,A,ada,\nB,B,bo,12\n"}),
              (Names{"12: bo", "ada: ada"}));
    EXPECT_EQ(ownersIn({{"al/", "bo/", "cy/"},
                        "username,role\nal,hta\nbo,Student\ncy,Teaching Assistant\n"}),
              (Names{"? al", "? cy", "bo: bo"}));
}

TEST(Matching, TakesACanvasUploadAmongClonesOnlyIfTheRosterConfirmsIt) {
    EXPECT_EQ(
        ownersIn({{"lab-janed/", "lab-zoe-ng/", "lab-x/", "wuli_43_7_a.cpp", "lab_42_2026_x.zip"},
                  canvasRoster}),
        (Names{"42: lab-janed", "43: wuli_43_7_a.cpp", "44: lab-zoe-ng", "? lab-x",
               "? lab_42_2026_x.zip"}));
    EXPECT_EQ(ownersIn({{"lab-janed/", "lab-liwu/", "wuli_43_7_a.cpp"}, canvasRoster}),
              (Names{"42: lab-janed", "43: lab-liwu, wuli_43_7_a.cpp"}));
}

TEST(Matching, JoinsAddedWorkToItsOwnersUpload) {
    EXPECT_EQ(ownersIn({{"doejane_42_1_a.cpp", "42/", "wuli_43_2_a.cpp", "lw.cpp"}, canvasRoster}),
              (Names{"42: doejane_42_1_a.cpp+42", "43: wuli_43_2_a.cpp+lw.cpp"}));
    EXPECT_EQ(ownersIn({{"al/", "al.cpp"}}), Names{"al: al+al.cpp"});
}

TEST(Matching, GivesNobodyAnUploadThatIsInDoubt) {
    EXPECT_EQ(ownersIn({{"wuli_42_1_a.cpp"}, canvasRoster}), Names{"?! wuli_42_1_a.cpp"});
    EXPECT_EQ(ownersIn({{"jd/", "janed/"}, canvasRoster}), (Names{"?! janed", "?! jd"}));
    EXPECT_EQ(ownersIn({{"42/", "janed/"}, canvasRoster}), (Names{"42: 42", "?! janed"}));
    // One student's login is the start of another's address, and two share it.
    EXPECT_EQ(ownersIn({{"jo/"}, "id,login,email\n1,jo,\n2,jo,\n3,,jo@x.org\n"}), Names{"? jo"});
}

TEST(Matching, ReadsANameWhoseLettersWereLost) {
    EXPECT_EQ(ownersIn({{"Zo\x89 Ng_7_assignsubmission_file/"}, "id,name\n7,Zoë Ng\n"}),
              Names{"7: Zo\x89 Ng_7_assignsubmission_file"});
}

TEST(Matching, NeverTakesAGarbledTeamsNumberForAStudents) {
    const std::string sheet = worksheetOf({"红队", "Pawns", "Équipe"});
    const std::string lost = "\x89\x8A_2_assignsubmission_file";
    const std::string partly = "\x90quipe_2_assignsubmission_file";
    EXPECT_EQ(ownersIn({{lost + "/", partly + "/"}, sheet}), (Names{"3: " + partly, "?! " + lost}));
    EXPECT_EQ(ownersIn({{lost + "/"}, "id,name\n2,Cy Young\n"}), Names{"?! " + lost});
}

TEST(Matching, AddedWorkReplacesWhatComesFirst) {
    EXPECT_EQ(
        ownersIn({{"doejane_42_1_a.cpp", "wuli_43_2_a.cpp", "janed/", "42.cpp"}, canvasRoster})
            .front(),
        "42: doejane_42_1_a.cpp+42.cpp, janed");
}

TEST(Matching, ReadsAUsernameAsStudentsWriteIt) {
    EXPECT_EQ(ownersIn({{"al/", "bo/"}, "id,github\n1,@Al\n2,https://github.com/bo\n"}),
              (Names{"1: al", "2: bo"}));
    EXPECT_EQ(ownersIn({{"cy/"}, "", "group,id\nX,Cy\nX,di\n"}), (Names{"cy: cy", "di: cy"}));
}

TEST(Groups, ANumberedTeamIsNotTheStudentWithThatId) {
    EXPECT_EQ(ownersIn({{"lab-team-1/", "lab-team-2/", "lab-team-3/"},
                        "id\n1\n2\n3\n",
                        "group,id\nteam-1,2\nteam-2,1\n"}),
              (Names{"1: lab-team-2", "2: lab-team-1", "? lab-team-3"}));
}

TEST(Groups, AMoodleTeamIsFoundUnderItsRewrittenName) {
    const std::string upload = "Rooks amp; Knights_2_assignsubmission_file";
    EXPECT_EQ(ownersIn({{upload + "/"},
                        worksheetOf({"Rooks & Knights", "Rooks Knights", "Rooks & Knights"})}),
              (Names{"1: " + upload, "3: " + upload}));
}

TEST(Groups, MoodlesDefaultGroupIsNoTeam) {
    const std::string upload = "Default group_assignsubmission_file";
    EXPECT_EQ(ownersIn({{upload + "/"}, worksheetOf({"A", "Default group"})}),
              Names{"2: " + upload});
    EXPECT_EQ(ownersIn({{upload + "/"}, worksheetOf({"Default group", "Default group"})}),
              Names{"?! " + upload});
    const std::string absent = "Participant 2,Al,No submission,Default group,,100\n";
    EXPECT_EQ(ownersIn({{upload + "/"}, worksheetOf({"Default group"}) + absent}),
              Names{"1: " + upload});
}

TEST(Groups, NamesMayDifferInUnicodeFormOrWidth) {
    EXPECT_EQ(ownersIn({{"Équipe 1/"}, "", "group,id\nE\u0301quipe 1,al\nＥ\u0301quipe １,bo\n"}),
              (Names{"al: Équipe 1", "bo: Équipe 1"}));
}

TEST(Groups, GitHubClassroomsRosterServesAsBoth) {
    const std::string table =
        "identifier,github_username,github_id,name,group_name\ns1,al,1,,rooks\ns2,bo,2,,rooks\ns3,,"
        ",,\n";
    EXPECT_EQ(ownersIn({{"lab-rooks/"}, table, table}), (Names{"s1: lab-rooks", "s2: lab-rooks"}));
}

TEST(Groups, TheFileAndMoodlesTeamsMustAgree) {
    const std::string upload = "A_9_assignsubmission_file";
    const std::string sheet = worksheetOf({"A", "A", "B"});
    EXPECT_EQ(ownersIn({{upload + "/"}, sheet, "group,id\nX,1\nX,2\n"}),
              (Names{"1: " + upload, "2: " + upload}));
    EXPECT_EQ(ownersIn({{upload + "/"}, sheet, "group,id\nX,1\nX,3\n"}), Names{"?! " + upload});
}

TEST(Groups, ShareTheirLatestExtensionInLocalTime) {
    const Course course = MadeUpClass{.download = {"al/", "bo/", "cy/"},
                                      .groups = "group,id\nX,al\nX,bo\n",
                                      .extensions = "id,due\nal,3 Nov 2026\nbo,2026-10-31\n"}
                              .read();
    const auto dueOf = [&](const char* id) {
        return course.deadlines.of(course.list.teamOf(*course.list.find(id).at(0)))
            .due.value_or(Timestamp{})
            .text();
    };
    EXPECT_EQ(dueOf("bo"), "2026-11-03T23:59:59-05:00");
    EXPECT_EQ(dueOf("cy"), "2026-10-30T23:59:59-04:00");
}

// A class drawn from few names and numbers, so that many of them collide.
MadeUpClass tangledClass(Dice& dice) {
    const Names names = {"Jo Doe", "Doe Jo", "Li Wu", "Zoë Ng", "Zoe Ng", "Team A", "Rooks", ""};
    const Names logins = {"jo", "jo-ann", "ann", "li", "1", "2", "rooks", "lab-jo"};
    const Names groups = {"Team A", "Rooks", "ann"};
    const auto any = [&](const Names& all) { return all[dice.roll(all.size())]; };
    const auto number = [&] { return std::to_string(1 + dice.roll(8)); };
    const std::size_t kind = dice.roll(4);
    MadeUpClass made;
    made.roster = Names{"", "id,name,login,team\n", "ID,Student,SIS Login ID,Section\n",
                        "Identifier,Full name,Email,Group,Grade,Maximum Grade\n"}[kind];
    if (dice.roll(2) == 0) made.groups = "group,id\n";
    for (const std::string id : {"1", "2", "3", "4", "5", "6"}) {
        if (kind > 0) {
            made.roster +=
                join({(kind == 3 ? "Participant " : "") + id, any(names), any(logins), any(groups)},
                     ",");
            made.roster += kind == 3 ? ",,100\n" : "\n";
        }
        if (!made.groups.empty() && dice.roll(2) == 0) made.groups += any(groups) + "," + id + "\n";
    }
    for (std::size_t i = 0; i < 7; i++) {
        made.download.push_back(
            any({nameKey(any(names)) + "x_" + number() + "_9" + std::to_string(i) + "_a.cpp",
                 nameKey(any(groups)) + "_" + number() + "_9" + std::to_string(i) + "_a.cpp",
                 any(names) + "_" + number() + "_assignsubmission_file/",
                 "lab-" + any(logins) + "/", "lab-" + any(logins) + "/", any(logins) + "/",
                 any(logins) + ".cpp", number() + ".zip"}));
    }
    return made;
}

constexpr std::uint64_t tangledClasses = 400;

TEST(AnyClass, IsMatchedTheSameInAnyOrder) {
    for (std::uint64_t seed = 0; seed < tangledClasses; seed++) {
        Dice dice(seed);
        const MadeUpClass made = tangledClass(dice);
        MadeUpClass other{made.download, shuffled(made.roster, dice), shuffled(made.groups, dice)};
        shuffle(other.download, dice);
        ASSERT_EQ(ownersIn(made), ownersIn(other)) << "seed " << seed;
    }
}

// Are they in one group of the file, or in one team of the roster?
bool arePartners(const Student& one, const Student& other, const Course& course) {
    const auto rowHas = [&](const Student& student, const std::string& group) {
        return anyOf(course.groups, [&](const Group& each) {
            return each.name == group && anyOf(each.members, [&](const Group::Member& member) {
                       return course.list.find(member.row.at(1)).at(0) == &student;
                   });
        });
    };
    const std::string& group = course.list.teamOf(one).name;
    if (rowHas(one, group) && rowHas(other, group)) return true;
    return one.person != nullptr && other.person != nullptr && one.person->row->at(3) == group &&
           other.person->row->at(3) == group;
}

TEST(AnyClass, LosesNoUploadAndSharesNoneBetweenStrangers) {
    int shared = 0;
    for (std::uint64_t seed = 0; seed < tangledClasses; seed++) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Dice dice(seed);
        const Course course = tangledClass(dice).read();
        std::map<const Upload*, std::vector<const Student*>> marked;
        std::set<std::string> ids;
        for (const Student& student : course.list.students) {
            ASSERT_TRUE(ids.insert(student.id).second) << student.id;
            for (const Person& person : course.roster.people)
                ASSERT_TRUE(person.id != student.id || &person == student.person) << student.id;
            for (const SentWork* work : course.list.teamOf(student).allWork()) {
                marked[work->upload].push_back(&student);
                for (const Upload* added : work->added) marked[added].push_back(&student);
            }
        }
        ASSERT_EQ(marked.size(), course.download.uploads.size());
        for (const auto& [upload, students] : marked) {
            for (std::size_t i = 1; i < students.size(); i++, shared++)
                ASSERT_TRUE(arePartners(*students[0], *students[i], course)) << upload->id;
        }
    }
    EXPECT_GT(shared, 100);
}

}  // namespace
}  // namespace nqlab
