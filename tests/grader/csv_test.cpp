#include "instructor/batch/csv.hpp"

#include <gtest/gtest.h>

#include "instructor/batch/roster.hpp"
#include "support/errors.hpp"

namespace {

using namespace nqlab;

// "id=name;" for each seat, or the complaint.
std::string seatsIn(const std::string& text) try {
    const TemporaryFolder folder;
    writeFile(folder.path() / "roster.csv", text);
    std::string seats;
    for (const Seat& seat : readRoster(folder.path() / "roster.csv").seats) {
        seats += seat.id + "=" + seat.name + ";";
    }
    return seats;
} catch (const UsageError& error) {
    const std::string message = error.what();
    return message.substr(message.find("roster.csv"));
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
        EXPECT_EQ(seatsIn(text), "7=Doe, Zoë;008=Al;") << text;
    }
    EXPECT_EQ(seatsIn("username,first_name,last_name,github_id\nada,Ada,King,5\n"),
              "ada=Ada King;");
}

TEST(Roster, AFaultNamesItsLine) {
    EXPECT_EQ(seatsIn("id,name\n7,A\n\n7,B\n"), "roster.csv, line 4: the id 7 is on line 2 too");
    EXPECT_EQ(seatsIn("id,name\n7,\"A\n8,B\n"), "roster.csv, line 2: a quote is never closed");
    EXPECT_EQ(seatsIn("id,name\n7,A\n,B\n"), "roster.csv, line 3: B has no id");
    EXPECT_EQ(seatsIn("id,name\n"), "roster.csv lists no students");
    EXPECT_EQ(seatsIn("PK\3\4"), "roster.csv is a spreadsheet's own file; save it as CSV");
}

TEST(Csv, FormulasStayText) {
    EXPECT_EQ(csvLine({"=1+1", "+x", "-x", "@x", " =x", "-", "-2", "a,\"b\"", ""}),
              "'=1+1,'+x,'-x,'@x,' =x,-,-2,\"a,\"\"b\"\"\",\n");
}

}  // namespace
