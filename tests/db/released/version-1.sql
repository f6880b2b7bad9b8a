PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
            game TEXT NOT NULL REFERENCES games,
            revision INTEGER NOT NULL,
            id TEXT NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (game, revision),
            UNIQUE (game, id)
        ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('a8e9da41e0ad',1,'file-1','{"kind":"play","number":1,"player":"Ann","steps":"roll 111523; keep 1115","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',2,'file-2','{"kind":"play","number":1,"player":"Ann","steps":"roll 15; keep 15; bank","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',3,'file-3','{"kind":"play","number":2,"player":"Bo","steps":"piggyback","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',4,'file-4','{"kind":"play","number":2,"player":"Bo","steps":"keep 1; bank","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',5,'file-5','{"kind":"play","number":3,"player":"Cy","steps":"joins","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',6,'file-6','{"kind":"play","number":4,"player":"Ann","steps":"300","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',7,'file-7','{"kind":"play","number":5,"player":"Bo","steps":"farkle","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',8,'file-8','{"kind":"play","number":6,"player":"Cy","steps":"pass","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',9,'file-9','{"kind":"play","number":7,"player":"Bo","steps":"adjust -50 \"said \"\"oops\"\"\"","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',10,'file-10','{"kind":"play","number":8,"player":"Cy","steps":"leaves","chained":false}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',11,'entry0','{"kind":"rename","old":"Ann","new":"Zoë"}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',12,'entry1','{"kind":"play","number":9,"player":"Zoë","steps":"keep 5","chained":true}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',13,'entry2','{"kind":"undo"}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',14,'entry3','{"kind":"correct","number":4,"steps":"350","was":"300","at":"2026-12-25T20:15+00:00"}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',15,'entry4','{"kind":"rules","rules":"boxed, dice=6, target=5000, finish=last_turn, ties=first, three_ones=300, extra_dice=flat, four_of_a_kind=1000, five_of_a_kind=2000, six_of_a_kind=3000, straight=1500, low_straight=0, high_straight=0, three_pairs=1500, four_and_pair=1500, two_triplets=2500, full_house=0, no_score_bonus=0, opening=500, minimum_bank=0, farkle_penalty=0, negative_totals=yes, roll_hot_dice=no, roll_after_triple=no, piggyback=anyone, carry_on_farkle=no","at":"2026-12-25T20:15+00:00"}');
INSERT INTO "entries" VALUES('a8e9da41e0ad',16,'entry5','{"kind":"play","number":9,"player":"","steps":"end","chained":false}');
CREATE TABLE games (
            id TEXT PRIMARY KEY,
            scorebook INTEGER NOT NULL REFERENCES scorebooks,
            score_key TEXT NOT NULL UNIQUE,
            watch_key TEXT NOT NULL UNIQUE,
            setup TEXT NOT NULL,
            revision INTEGER NOT NULL,
            summary TEXT NOT NULL,
            coach INTEGER NOT NULL DEFAULT 0,
            deleted INTEGER NOT NULL DEFAULT 0
        );
INSERT INTO "games" VALUES('a8e9da41e0ad',1,'ssssssssssssssssssssss','wwwwwwwwwwwwwwwwwwwwww','{"rules":"boxed, dice=6, target=10000, finish=last_turn, ties=first, three_ones=300, extra_dice=flat, four_of_a_kind=1000, five_of_a_kind=2000, six_of_a_kind=3000, straight=1500, low_straight=0, high_straight=0, three_pairs=1500, four_and_pair=1500, two_triplets=2500, full_house=0, no_score_bonus=0, opening=500, minimum_bank=0, farkle_penalty=0, negative_totals=yes, roll_hot_dice=no, roll_after_triple=no, piggyback=anyone, carry_on_farkle=no","names":["Ann","Bo"],"date":"2026-12-25"}',16,'{"date":"2026-12-25","totals":{"Zoë":850,"Bo":550,"Cy":0},"winners":["Zoë"],"tallies":{"Zoë":[2,850,500,0],"Bo":[2,600,600,1]}}',0,0);
CREATE TABLE rulesets (
            scorebook INTEGER NOT NULL REFERENCES scorebooks,
            name TEXT NOT NULL,
            rules TEXT NOT NULL,
            PRIMARY KEY (scorebook, name)
        );
INSERT INTO "rulesets" VALUES(1,'Gran’s rules','boxed, dice=6, target=10000, finish=last_turn, ties=first, three_ones=300, extra_dice=flat, four_of_a_kind=1000, five_of_a_kind=2000, six_of_a_kind=3000, straight=1500, low_straight=0, high_straight=0, three_pairs=1500, four_and_pair=1500, two_triplets=2500, full_house=0, no_score_bonus=0, opening=1000, minimum_bank=0, farkle_penalty=0, negative_totals=yes, roll_hot_dice=no, roll_after_triple=no, piggyback=no, carry_on_farkle=no');
CREATE TABLE scorebook_keys (
            key TEXT PRIMARY KEY,
            scorebook INTEGER NOT NULL REFERENCES scorebooks
        );
INSERT INTO "scorebook_keys" VALUES('kkkkkkkkkkkkkkkkkkkkkk',1);
CREATE TABLE scorebooks (id INTEGER PRIMARY KEY, last_rules TEXT);
INSERT INTO "scorebooks" VALUES(1,'boxed');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('secret','not-a-secret');
CREATE INDEX games_by_scorebook ON games (scorebook);
COMMIT;
