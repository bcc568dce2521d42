#include "course/people/platform_words.hpp"

#include <set>

#include "course/people/names.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// Phrases, each as its nameKey().
using Vocabulary = std::set<std::string>;

Vocabulary vocabulary(std::string_view phrases) {
    Vocabulary keys;
    for (const std::string& phrase : split(phrases, ',')) keys.insert(nameKey(phrase));
    return keys;
}

bool startsWithOneOf(std::string_view text, const Vocabulary& words) {
    const std::string key = nameKey(text);
    return anyOf(words, [&](const std::string& word) { return key.starts_with(word); });
}

const Vocabulary& groupWords() {
    static const Vocabulary words = vocabulary(
        "group,groups,team,pair,grupo,equipo,groupe,équipe,gruppe,gruppo,groep,grup,grupp,grupa,"
        "skupina,ryhmä,csoport,nhóm,группа,группы,група,ομάδα,群組,小组,グループ,그룹");
    return words;
}

}  // namespace

bool meansParticipant(std::string_view text) {
    static const Vocabulary words = vocabulary(
        "participant,participante,partecipante,teilnehmer/in,teilnehmer,deelnemer,partaidea,"
        "deltagare,deltaker,deltager,osallistuja,uczestnik,účastník,résztvevő,katılımcı,участник,"
        "учасник,参加者,参与者,參與者,참여자");
    return words.contains(nameKey(text));
}

bool meansStatus(std::string_view text) {
    static const Vocabulary words = vocabulary(
        "status,estado,estatus,estat,statut,état,stato,stav,stan,tila,állapot,durum,egoera,"
        "trạng thái,статус,состояние,κατάσταση,الحالة,状态,狀態,ステータス,상태");
    return words.contains(nameKey(text));
}

bool meansGroup(std::string_view text) {
    return groupWords().contains(nameKey(text));
}

bool looksLikeGroupName(std::string_view name) {
    const NameWords words = wordsOfName(name);
    std::string stem = join(words, "");
    const std::size_t length = stem.size();
    stem.erase(stem.find_last_not_of("0123456789") + 1);
    return anyOf(groupWords(), [&](const std::string& word) {
        return among(words, word) || (stem.size() < length && stem.ends_with(word)) ||
               (stem.starts_with(word) && characterCount(stem) == characterCount(word) + 1);
    });
}

bool isStaffRole(std::string_view role) {
    static const Vocabulary staff = vocabulary(
        "teacher,instructor,lecturer,professor,ta,hta,assistant,tutor,grader,marker,staff,designer,"
        "builder,observer,manager,owner,admin,administrator");
    if (containsAny(nameKey(role), {"student", "learner"})) return false;
    // Canvas's reports write a role as TaEnrollment.
    return anyOf(wordsOfName(role), [](const std::string& word) {
        return staff.contains(replaceAll(word, "enrollment", ""));
    });
}

bool isReopenedStatus(std::string_view status) {
    static const Vocabulary words = vocabulary(
        "reopened,reabierto,reaberto,réouvert,rouvert,riaperta,erneut geöffnet,heropend");
    return startsWithOneOf(status, words);
}

bool isDraftStatus(std::string_view status) {
    static const Vocabulary words = vocabulary(
        "draft,borrador,rascunho,esborrany,brouillon,bozza,entwurf,kladwerk,concept,utkast,kladde,"
        "luonnos,wersja robocza,piszkozat,taslak,черновик,чернетка,مسودة,草稿,下書き");
    return startsWithOneOf(status, words);
}

}  // namespace nqlab
