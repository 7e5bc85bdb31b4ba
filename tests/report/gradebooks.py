"""Gradebook downloads for fictional classes."""

from harness.diagnosis.records import CodeReport
from harness.grading.records import Grade, PartScore, Result
from harness.writeup.records import Reading, WriteupReport

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Minimax (77119),AlphaBeta (77120),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,50.00,(read only)
"Núñez, Zoë",101,0071,znunez,"A",9.00,,90.00
"Lee, Sam",102,0072,slee,A,8.00,41.00,80.00
"Lee, Sam",103,0073,slee2,A,7.00,,70.00
"Diaz, Bo",104,0074,bdiaz,A,6.00,EX,60.00
"Fox, Di",105,0075,dfox,A,5.00,,50.00
"Student, Test",999999,,a1b2,A,,,
"""
MOODLE = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 70231","Mira Okafor",mira@school.example,Submitted,,100.00,Yes,-,-,
"Participant 70232","Kai Lee",kai@school.example,Submitted,12.00,100.00,Yes,-,-,Seen
"Participant 70233","Eve Ode",eve@school.example,"No submission",,100.00,Yes,-,-,
"""
GERMAN = """\
ID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;\
Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar
Teilnehmer/in70231;Mira Okafor;Abgegeben;;"15,00";Ja;-;-;
Teilnehmer/in70232;Kai Lee;Abgegeben;;"15,00";Ja;-;-;
"""


def graded(student, total):
    """A grade out of 100, which is pending if `total` is None."""
    result = Result(student, "", (), CodeReport(), Reading())
    return Grade(result, WriteupReport("absent"), (PartScore("graph", "Graph", 100, total),))
