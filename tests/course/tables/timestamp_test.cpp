#include "course/tables/timestamp.hpp"

#include <gtest/gtest.h>

namespace nqlab {
namespace {

std::string momentIn(const char* text, const Zone& zone = {.offset = -5 * 3600}) {
    const std::optional<Timestamp> time = parseTimestamp(text, zone);
    return time ? time->text() : "refused";
}

TEST(Timestamp, ReadsTheUsualFormsOfIso8601) {
    EXPECT_EQ(momentIn("2026-03-01T12:30:05.250Z"), "2026-03-01T12:30:05+00:00");
    EXPECT_EQ(momentIn("2026-03-01 9:00 +0530"), "2026-03-01T09:00:00+05:30");
    EXPECT_EQ(momentIn("20260301T123005-03"), "2026-03-01T12:30:05-03:00");
    EXPECT_EQ(momentIn("2026-02-28T24:00"), "2026-03-01T00:00:00-05:00");
    EXPECT_EQ(parseTimestamp("1970-01-02T01:00+01:00", {}).value_or(Timestamp{}).seconds, 86'400);
}

TEST(Timestamp, ADayOrItsLastMinuteIsWhole) {
    EXPECT_EQ(momentIn("2026-03-01"), "2026-03-01T23:59:59-05:00");
    EXPECT_EQ(momentIn("2026-03-01T23:59"), "2026-03-01T23:59:59-05:00");
    EXPECT_EQ(momentIn("2026-03-01T23:59:00"), "2026-03-01T23:59:00-05:00");
}

TEST(Timestamp, ReadsWhatASpreadsheetSaves) {
    for (const char* text :
         {"25 Mar 2026", "25.03.2026", "3/25/2026", "25/3/2026 23:59", "25-Mar-26", "3/25/26",
          "March 25, 2026", "Wednesday, March 25, 2026 11:59\u202FPM", "2026/3/25"})
        EXPECT_EQ(momentIn(text), "2026-03-25T23:59:59-05:00") << text;
    EXPECT_EQ(momentIn("3/3/2026 12:05:00 AM"), "2026-03-03T00:05:00-05:00");
}

TEST(Timestamp, ReadsShortAndUnevenForms) {
    for (const char* text : {"5 Sept 2026 930", "Sep. 5, 26 9:30 am", "20260905t093000,5",
                             "Samstag, 5. September 2026, 09:30", "2026 Sep 5 0930 -05"})
        EXPECT_EQ(momentIn(text), "2026-09-05T09:30:00-05:00") << text;
    EXPECT_EQ(momentIn("5/05/26"), "2026-05-05T23:59:59-05:00");
    EXPECT_EQ(momentIn("2026-03-01T12:30:59.9"), "2026-03-01T12:30:59-05:00");
}

TEST(Timestamp, NeverGuessesAtAMistypedTime) {
    for (const std::string time : {"11 PM", "12:5", "12:75", "12:00:75", "20+01:00", "12:00 05"})
        EXPECT_EQ(momentIn(("2026-03-01 " + time).c_str()), "refused") << time;
    EXPECT_EQ(momentIn("25 Mar 23:59"), "refused");
    EXPECT_EQ(momentIn("2026-03 +03"), "refused");
}

TEST(Timestamp, ANamedZoneHasThatDaysOffset) {
    EXPECT_EQ(momentIn("2026-10-30T23:59", {"America/New_York"}), "2026-10-30T23:59:59-04:00");
    EXPECT_EQ(momentIn("2026-11-03T23:59", {"America/New_York"}), "2026-11-03T23:59:59-05:00");
    EXPECT_EQ(momentIn("2026-11-01T01:30", {"America/New_York"}), "2026-11-01T01:30:00-05:00");
    EXPECT_EQ(momentIn("2026-07-01 Europe/Paris"), "2026-07-01T23:59:59+02:00");
    EXPECT_EQ(momentIn("2026-07-01T12:00[Asia/Kolkata]"), "2026-07-01T12:00:00+05:30");
}

TEST(Timestamp, RefusesWhatCouldMeanTwoThings) {
    for (const char* text : {"", "01/03/2026", "2026-13-01", "2027-02-29", "2026-03-01T24:01",
                             "07.03.2026", "25.03.26", "2026-03-01 13:00 PM", "1 Ma 2026",
                             "2026-03-01 12:00 Mars/Olympus", "2026-03-01T12:00 EST"}) {
        EXPECT_EQ(momentIn(text), "refused") << text;
    }
}

}  // namespace
}  // namespace nqlab
