#include "course/tables/csv.hpp"

#include <gtest/gtest.h>

#include "course/people/roster.hpp"
#include "course/tables/numbers.hpp"
#include "engine/base/errors.hpp"

namespace {

using namespace nqlab;

Roster rosterOf(const std::string& text) {
    return readRoster({"roster.csv", text});
}

// "id=name;" for each roster entry, or the complaint.
std::string entriesIn(const std::string& text) try {
    std::string entries;
    for (const Person& person : rosterOf(text).people) {
        entries += person.id + "=" + person.name + ";";
    }
    return entries;
} catch (const UsageError& error) {
    return error.what();
}

TEST(Roster, IsReadHoweverItWasSaved) {
    for (const char* text : {
             "id,name\n7,\"Doe, Zoë\"\n008,Al\n",
             "\xEF\xBB\xBFID;NAME\r\n7;Doe, Zoë\r\n008;Al",
             "sep=;\nCS2, spring\n\n;\n Student_ID ; Full Name \n7;Doe, Zo\xEB\n;\n008;Al\n\n",
             "Name\tId\rDoe, Zoë\t7\rName\tId\rAl\t008\r",
             "id,name\n7.0,\"Doe, Zoë\"\n008,Al\n",
             ",id,name,\n,7, \"Doe, Zoë\",\n,008,Al\n",
         }) {
        EXPECT_EQ(entriesIn(text), "7=Doe, Zoë;008=Al;") << text;
    }
    EXPECT_EQ(entriesIn("username,first_name,last_name,github_id\nada,Ada,King,5\n"),
              "ada=Ada King;");
}

TEST(Roster, AFaultNamesItsLine) {
    EXPECT_EQ(entriesIn("id,name\n7,A\n\n7,B\n"), "roster.csv, line 4: the id 7 is on line 2 too");
    EXPECT_EQ(entriesIn("id,name\n7,\"A\n8,B\n"), "roster.csv, line 2: a quote is never closed");
    EXPECT_EQ(entriesIn("id,name\n7,A\n,B\n"), "roster.csv, line 3: B has no id");
    EXPECT_EQ(entriesIn("id,name\n"), "roster.csv lists no students");
    EXPECT_EQ(entriesIn("PK\3\4"), "roster.csv is a spreadsheet's own file; save it as CSV");
}

TEST(Roster, ARowWithNoNameIsAStudent) {
    EXPECT_EQ(entriesIn("id,name\n7,\nAB 12,\nExported on 5 May,\n---\n"), "7=;AB 12=;");
    EXPECT_EQ(entriesIn("id,name,email\n,,al@x.org\n"), "al@x.org=;");
    EXPECT_EQ(entriesIn("Student,ID,Section\nPoints Possible,,\n,7,A\n"), "7=;");
    EXPECT_EQ(rosterOf("id,name\n7,A\nTotal: 1\n").skippedLines.size(), 1);
}

TEST(Roster, AWorksheetIsKnownInAnyLanguage) {
    for (const std::string word : {"Participante", "Participant", "Participant ", "Deelnemer",
                                   "Teilnehmer/in", "参加者", "Mshiriki"}) {
        for (const char* title : {"Identificador", "ID"}) {
            const std::string text =
                title + (",Nom,Correu,Estat,Nota,Màxim,Es pot canviar,Darrera\n" + word) +
                "101,Al,a@x.org,Tramesa,,\"10,00\",Sí,-\n";
            EXPECT_EQ(entriesIn(text), "101=Al;") << text;
            EXPECT_EQ(rosterOf(text).platform, Platform::moodle) << text;
        }
    }
    EXPECT_EQ(
        entriesIn("ID,Status,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in7,Abgegeben,,10,Ja\n"),
        "7=;");
}

TEST(Roster, APlainOneIsNotTakenForAPlatforms) {
    for (const char* text : {
             "Course,ID,Name,Email,Year,Credits,Section\nCS 110,7,Al B,a@x.org,1,3,A\n",
             "Course,ID,Name,Email,Year,Credits,Section\nInformatik 1,7,Al B,a@x.org,1,3,A\n",
             "Timestamp,ID,Name,Email,Year,Credits,Section\n1/5/2026 10:31:07,7,Al "
             "B,a@x.org,1,3,A\n",
             "Last Name,First Name,ID,Section\nB,Al,7,A\n",
         }) {
        EXPECT_EQ(entriesIn(text), "7=Al B;") << text;
        EXPECT_EQ(rosterOf(text).platform, Platform::none) << text;
    }
}

TEST(Numbers, AreReadInAnyCountrysStyle) {
    for (const char* text : {"1000", "1,000.00", "1.000,00", "1 000", "1\u202F000,0", "1'000.00"})
        EXPECT_EQ(parseDecimal(text), 1000) << text;
    EXPECT_EQ(parseDecimal("12,5"), 12.5);
    EXPECT_EQ(parseDecimal("0,125"), 0.125);
    EXPECT_EQ(parseDecimal("1,000", '.'), 1000);
    EXPECT_EQ(parseDecimal("1,000", ','), 1);
    for (const char* text : {"1,000", "1.000", "", "1,2,3", "12 5", "1,00.0", "ten", "-1", "1e3"})
        EXPECT_EQ(parseDecimal(text), std::nullopt) << text;
}

TEST(Csv, FormulasStayText) {
    EXPECT_EQ(csvLine({"=1+1", "+x", "-x", "@x", " =x", "-", "-2", "a,\"b\"", ""}),
              "'=1+1,'+x,'-x,'@x,' =x,-,-2,\"a,\"\"b\"\"\",\n");
}

}  // namespace
