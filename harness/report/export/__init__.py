"""What goes back to the site or the class: a gradebook, the zipped sheets, a set to print.

Callers use `downloads`. `gradebook` finds the rows and the column in a teacher's file, `filling`
puts the grades in, and `numbers` reads its cells. `feedback_zip` and `printing` gather the sheets,
and `summary` lists whoever was left out.
"""
