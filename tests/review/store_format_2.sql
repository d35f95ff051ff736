-- A made-up store of format 2. Never change it: every later aefi must open it.
PRAGMA application_id = 1095059017;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    reviewer TEXT NOT NULL,
    action TEXT NOT NULL CHECK (action IN ('decide', 'correct', 'undo', 'settle', 'reveal')),
    report_id TEXT NOT NULL,
    text_sha256 TEXT NOT NULL,
    definition TEXT NOT NULL,
    definition_version TEXT NOT NULL,
    definition_sha256 TEXT NOT NULL,
    aefi_version TEXT NOT NULL,
    decision TEXT NOT NULL CHECK (decision IN ('', 'case', 'not a case', 'unsure')),
    final_level TEXT NOT NULL,
    note TEXT NOT NULL,
    score REAL,
    proposed_level TEXT NOT NULL,
    term TEXT NOT NULL,
    field TEXT NOT NULL,
    start INTEGER NOT NULL,
    words TEXT NOT NULL,
    status TEXT NOT NULL,
    undoes INTEGER UNIQUE REFERENCES history (id),
    respaced_sha256 TEXT NOT NULL DEFAULT '',
    origin TEXT NOT NULL DEFAULT 'page',
    request TEXT NOT NULL DEFAULT ''
);
INSERT INTO "history" VALUES(1,'2026-12-25T20:20:46+00:00','Ana','decide','R1','1d2d9ac00a778f3f70a8956effc7ee80c1862ec5e32a4df843383f59fdd838ae','anaphylaxis','2','0000000000000000000000000000000000000000000000000000000000000000','0.1.0','case','1','clear',0.4,'1','','',0,'','',NULL,'156555c02261d32fd9417eedcfaf357c9bc5e89f7b2276e1e47a46a8542725cd','page','first');
INSERT INTO "history" VALUES(2,'2026-12-25T20:20:46+00:00','Ana','decide','R2','cdddd77ef2a2e534b0c547c035bd3f3d41e3ab038d8294cb89741a189ec4ec4c','anaphylaxis','2','0000000000000000000000000000000000000000000000000000000000000000','0.1.0','case','','',NULL,'','','',0,'','',NULL,'cdddd77ef2a2e534b0c547c035bd3f3d41e3ab038d8294cb89741a189ec4ec4c','page','');
INSERT INTO "history" VALUES(3,'2026-12-25T20:20:46+00:00','Ben','decide','R1','1d2d9ac00a778f3f70a8956effc7ee80c1862ec5e32a4df843383f59fdd838ae','anaphylaxis','2','0000000000000000000000000000000000000000000000000000000000000000','0.1.0','case','1','',NULL,'','','',0,'','',NULL,'156555c02261d32fd9417eedcfaf357c9bc5e89f7b2276e1e47a46a8542725cd','workbook','');
INSERT INTO "history" VALUES(4,'2026-12-25T20:20:46+00:00','Ben','decide','R2','cdddd77ef2a2e534b0c547c035bd3f3d41e3ab038d8294cb89741a189ec4ec4c','anaphylaxis','2','0000000000000000000000000000000000000000000000000000000000000000','0.1.0','not a case','','',NULL,'','','',0,'','',NULL,'cdddd77ef2a2e534b0c547c035bd3f3d41e3ab038d8294cb89741a189ec4ec4c','workbook','');
INSERT INTO "history" VALUES(5,'2026-12-25T20:20:46+00:00','Ana','reveal','','','anaphylaxis','','','','','','',NULL,'','','',0,'','',NULL,'','page','');
INSERT INTO "history" VALUES(6,'2026-12-25T20:20:46+00:00','Ana','settle','R2','cdddd77ef2a2e534b0c547c035bd3f3d41e3ab038d8294cb89741a189ec4ec4c','anaphylaxis','2','0000000000000000000000000000000000000000000000000000000000000000','0.1.0','case','4','rang the clinic',NULL,'','','',0,'','',NULL,'cdddd77ef2a2e534b0c547c035bd3f3d41e3ab038d8294cb89741a189ec4ec4c','page','');
INSERT INTO "history" VALUES(7,'2026-12-25T20:20:46+00:00','Ana','correct','R1','1d2d9ac00a778f3f70a8956effc7ee80c1862ec5e32a4df843383f59fdd838ae','anaphylaxis','2','0000000000000000000000000000000000000000000000000000000000000000','0.1.0','','','',NULL,'','','narrative',20,'wheezing','negated',NULL,'156555c02261d32fd9417eedcfaf357c9bc5e89f7b2276e1e47a46a8542725cd','page','');
INSERT INTO "history" VALUES(8,'2026-12-25T20:20:47+00:00','Ana','undo','R1','1d2d9ac00a778f3f70a8956effc7ee80c1862ec5e32a4df843383f59fdd838ae','anaphylaxis','2','0000000000000000000000000000000000000000000000000000000000000000','0.1.0','','','',NULL,'','','',0,'','',7,'156555c02261d32fd9417eedcfaf357c9bc5e89f7b2276e1e47a46a8542725cd','page','');
CREATE INDEX by_report ON history (report_id);
CREATE INDEX by_reviewer ON history (reviewer);
CREATE INDEX by_request ON history (request);
CREATE TRIGGER no_update BEFORE UPDATE ON history BEGIN SELECT RAISE(ABORT, 'the history is only added to'); END;
CREATE TRIGGER no_delete BEFORE DELETE ON history BEGIN SELECT RAISE(ABORT, 'the history is only added to'); END;
CREATE TRIGGER no_replace BEFORE INSERT ON history WHEN EXISTS (SELECT 1 FROM history WHERE id = NEW.id OR undoes = NEW.undoes) BEGIN SELECT RAISE(ABORT, 'the history is only added to'); END;
COMMIT;
