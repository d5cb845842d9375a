BEGIN TRANSACTION;
CREATE TABLE bunco_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT bunco_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "bunco_version" VALUES('0004');
CREATE TABLE club_parts (
	club TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	json TEXT NOT NULL, 
	PRIMARY KEY (club, kind, id), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','1','{"id":1,"name":"Anne","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','2','{"id":2,"name":"Bea","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','3','{"id":3,"name":"Cato","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','4','{"id":4,"name":"Dina","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','5','{"id":5,"name":"Eve","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','6','{"id":6,"name":"Finn","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','7','{"id":7,"name":"Gro","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','8','{"id":8,"name":"Hans","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','9','{"id":9,"name":"Ida","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','10','{"id":10,"name":"Jon","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','11','{"id":11,"name":"Kari","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','12','{"id":12,"name":"Liv","role":"member","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','13','{"id":13,"name":"Sally","role":"substitute","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','people','14','{"id":14,"name":"Tove","role":"substitute","phone":"","address":"","left":false}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','3','{"id":3,"starts":"2031-03-13T19:00:00","host":3,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','4','{"id":4,"starts":"2031-04-10T19:00:00","host":4,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','5','{"id":5,"starts":"2031-05-08T19:00:00","host":5,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','6','{"id":6,"starts":"2031-06-12T19:00:00","host":6,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','7','{"id":7,"starts":"2031-07-10T19:00:00","host":7,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','8','{"id":8,"starts":"2031-08-14T19:00:00","host":8,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','9','{"id":9,"starts":"2031-09-11T19:00:00","host":9,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','10','{"id":10,"starts":"2031-10-09T19:00:00","host":10,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','11','{"id":11,"starts":"2031-11-13T19:00:00","host":11,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','12','{"id":12,"starts":"2031-12-11T19:00:00","host":12,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','changes','1','{"id":1,"at":1798276012.9270308,"by":null,"what":"away","person":3,"meeting":2}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','2','{"id":2,"starts":"2031-02-13T19:00:00","host":2,"place":"","skipped":false,"coming":[1,2,4,5,6,7,8,9,10,11,12,13],"waiting":[],"away":[3],"confirmed":[13],"night":null,"players":[],"summary":null,"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','changes','2','{"id":2,"at":1798276012.984874,"by":null,"what":"coming","person":13,"meeting":2}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','payments','dice','{"id":"dice","amount":-1250,"note":"Nye terninger","at":1798276013.0215323}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','changes','3','{"id":3,"at":1798276013.0703208,"by":null,"what":"started","person":null,"meeting":1}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','settings','0','{"name":"Dicey Dames","timezone":"America/Chicago","first":"2031-01-09T19:00:00","repeat":"monthly","seats":12,"preset":"standard","rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"stakes":{"prizes":[{"category":"most-buncos","label":"","place":1,"share":{"amount":4000,"basis_points":0,"rest":false},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"USD","buy_in":500,"charity":{"amount":0,"basis_points":0,"rest":false},"coin":1}},"table_names":[],"currency":"USD","made":13,"last_host":1,"generations":{}}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','1','{"id":1,"starts":"2031-01-09T19:00:00","host":1,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":"MXPCV","players":[1,2,3,4,5,6,7,8,9,10,11,12],"summary":{"version":6,"cards":{"1":{"wins":1,"losses":0,"buncos":0,"winnings":0},"3":{"wins":1,"losses":0,"buncos":0,"winnings":0},"6":{"wins":1,"losses":0,"buncos":0,"winnings":0},"7":{"wins":1,"losses":0,"buncos":0,"winnings":0},"9":{"wins":1,"losses":0,"buncos":0,"winnings":0},"10":{"wins":1,"losses":0,"buncos":0,"winnings":0},"2":{"wins":0,"losses":1,"buncos":1,"winnings":4000},"4":{"wins":0,"losses":1,"buncos":0,"winnings":0},"5":{"wins":0,"losses":1,"buncos":0,"winnings":0},"8":{"wins":0,"losses":1,"buncos":0,"winnings":0},"11":{"wins":0,"losses":1,"buncos":0,"winnings":0},"12":{"wins":0,"losses":1,"buncos":0,"winnings":0}},"left_over":2000},"revision":0}');
INSERT INTO "club_parts" VALUES('PCSXMCXSCKVK','meetings','13','{"id":13,"starts":"2032-01-08T19:00:00","host":1,"place":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"night":null,"players":[],"summary":null,"revision":0}');
CREATE TABLE clubs (
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "clubs" VALUES('PCSXMCXSCKVK','25ecc4587449f69b3b04df869ace2fadec307e9408c88689f06ab89a7a19781b',1.79827601288844823833e+09);
CREATE TABLE entries (
	night INTEGER NOT NULL, 
	sequence INTEGER NOT NULL, 
	command_id TEXT NOT NULL, 
	command TEXT NOT NULL, 
	sender TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (night, sequence), 
	UNIQUE (night, command_id), 
	FOREIGN KEY(night) REFERENCES nights (id)
);
INSERT INTO "entries" VALUES(1,1,'','open-night','host',1.79827601222122311587e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"everyone-rolls","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"2-2-2","finalists":4},"preset":"standard","stakes":{"prizes":[{"category":"champion","label":"","place":1,"share":{"amount":0,"basis_points":5000,"rest":false},"further":false},{"category":"door","label":"Vin","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":false},{"category":"door","label":"Lys","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":true},{"category":"most-buncos","label":"","place":1,"share":{"amount":0,"basis_points":0,"rest":true},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"NOK","buy_in":5000,"charity":{"amount":0,"basis_points":0,"rest":false},"coin":1}},"caller_mode":false,"at_the_door":0,"as_listed":false}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":9,"name":"Ida","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":10,"name":"Jon","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":11,"name":"Kari","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":12,"name":"Bjørn Ås","ghost":false,"replaces":null,"computer":false}],["groups-set",{"groups":[{"players":[1,2,3],"table":null}]}],["kept-at-table",{"player":7,"table":2}],["round-seated",{"round":1,"seating":[[11,5,12,9],[7,6,4,8],[3,2,10,1]],"teams":true,"drawn":true,"final":false}]]');
INSERT INTO "entries" VALUES(1,2,'79d1bcfc40eb4fb7889249ef7fabfefa','roll','host',1.79827601226458811756e+09,'[["round-started",{"round":1,"at":1798276012.264588}],["rolled",["79d1bcfc40eb4fb7889249ef7fabfefa",1,2,0,7,7,null,"turn",7,false,false,false,1798276012.264588]]]');
INSERT INTO "entries" VALUES(1,3,'25526a2896e34fe2a098703bebb0adb5','shout-bunco','host',1.7982760122834551335e+09,'[["bunco-shouted",{"roll":["25526a2896e34fe2a098703bebb0adb5",1,3,1,2,2,[1,1,1],"bunco",21,true,false,false,1798276012.2834551]}]]');
INSERT INTO "entries" VALUES(1,4,'6225a61bbaa24248904d5a98d70264a6','give-traveller','host',1.79827601231187272066e+09,'[["traveller-given",{"round":1,"player":6,"rolled":true}]]');
INSERT INTO "entries" VALUES(1,5,'91c6fd1f3f1f42e380fd2e933d1b792c','set-paid','host',1.79827601232721900935e+09,'[["paid-set",{"players":[2],"paid":true}]]');
INSERT INTO "entries" VALUES(1,6,'fbc333ce106947559fe11981e9221d9a','report-win','host',1.79827601233728623384e+09,'[["bell-rung",{"round":1,"by_timer":false,"by_table":1}],["result-set",{"round":1,"table":1,"winners":[5,9],"scores":null,"buncos":{},"at":1798276012.3372862,"minis":{},"wipeouts":{},"reported":true}]]');
INSERT INTO "entries" VALUES(1,7,'f185df2b2e104c57be38f9d8cbe8d492','report-win','host',1.79827601236112260812e+09,'[["result-set",{"round":1,"table":2,"winners":[6,8],"scores":null,"buncos":{},"at":1798276012.3611226,"minis":{},"wipeouts":{},"reported":true}]]');
INSERT INTO "entries" VALUES(1,8,'12510dfe90784d1dae51af2ec752dd74','report-win','host',1.79827601237134122847e+09,'[["result-set",{"round":1,"table":3,"winners":[2,1],"scores":null,"buncos":{},"at":1798276012.3713412,"minis":{},"wipeouts":{},"reported":true}],["round-seated",{"round":2,"seating":[[8,9,5,6],[4,1,2,7],[10,11,12,3]],"teams":true,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(1,9,'d1ab50978a424283b996210779f3eb7d','announce','host',1.79827601238059568405e+09,'[["announced",{"text":"Middag","at":1798276012.3805957,"until":1798277812.3805957}]]');
INSERT INTO "entries" VALUES(1,10,'bd1286eb85aa478f9a5803592f0d8f1b','end-announcement','host',1.79827601239104938502e+09,'[["announcement-ended",{}]]');
INSERT INTO "entries" VALUES(1,11,'3bb29758e8a84c72b466bb3fe7e15f66','hold-draw','host',1.79827601240368604657e+09,'[["draw-held",{"number":1,"raffle":{"label":"Kurv","among":"everyone","first":0,"last":0,"takings":0,"currency":""},"winner":5,"absent":[]}]]');
INSERT INTO "entries" VALUES(1,12,'beb1d03f10cb4abbb1ed20f172d342d4','draw-again','host',1.79827601243310236924e+09,'[["draw-held",{"number":1,"raffle":{"label":"Kurv","among":"everyone","first":0,"last":0,"takings":0,"currency":""},"winner":10,"absent":[5]}]]');
INSERT INTO "entries" VALUES(1,13,'7c979cb3aff447cdb2f7a7bacd5e90b1','hold-draw','host',1.79827601243849062922e+09,'[["draw-held",{"number":2,"raffle":{"label":"","among":"tickets","first":100,"last":199,"takings":81500,"currency":"NOK"},"winner":175,"absent":[]}]]');
INSERT INTO "entries" VALUES(1,14,'c48620e732bf4b709f8802f339d51992','hide-draw','host',1.79827601244823098184e+09,'[["draw-hidden",{}]]');
INSERT INTO "entries" VALUES(1,15,'6c6f970caf974ca68321e122e8208914','change-rules','host',1.79827601245562362667e+09,'[["seating-withdrawn",{"round":2}],["rules-changed",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":true,"at_bell":"everyone-rolls","tie_break":"roll-each-team","rotation":"winners-move","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"2-2-2","finalists":4}}],["round-seated",{"round":2,"seating":[[8,11,12,6],[1,2,4,7],[9,10,3,5]],"teams":true,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(1,16,'177de0b02576401483a84c67966bef4f','keep-at-table','host',1.79827601246543240546e+09,'[["kept-at-table",{"player":7,"table":null}]]');
INSERT INTO "entries" VALUES(1,17,'fa4480798efc4c868ed9334f1172a4fd','report-win','host',1.79827601247786521918e+09,'[["bell-rung",{"round":2,"by_timer":false,"by_table":1}],["result-set",{"round":2,"table":1,"winners":[8,12],"scores":[21,9],"buncos":{},"at":1798276012.4778652,"minis":{},"wipeouts":{},"reported":true}]]');
INSERT INTO "entries" VALUES(1,18,'fe43e2d42ca94993927097d7e00a49e3','set-result','host',1.79827601250262403493e+09,'[["result-set",{"round":2,"table":2,"winners":[1,4],"scores":null,"buncos":{},"at":1798276012.502624,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(1,19,'bcdf1c38fa1e4185b737485cd19044af','set-result','host',1.79827601252301812174e+09,'[["result-set",{"round":2,"table":3,"winners":[9,3],"scores":null,"buncos":{},"at":1798276012.5230181,"minis":{},"wipeouts":{},"reported":false}],["round-seated",{"round":3,"seating":[[4,1,6,11],[2,7,9,3],[5,8,12,10]],"teams":true,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(1,20,'03918d2b7884478693752cdda1d2d0d4','start-finals','host',1.79827601252855920786e+09,'[["seating-withdrawn",{"round":3}],["finals-called",{}],["lots-drawn",{"order":[5,12,7,6,3,4,1,2,9,10,8,11]}],["round-seated",{"round":3,"seating":[[1,9,8,2]],"teams":false,"drawn":false,"final":true}]]');
INSERT INTO "entries" VALUES(1,21,'d268bb3e447b4ef8bc33f172d9e9ada7','report-win','host',1.79827601255019807816e+09,'[["result-set",{"round":3,"table":1,"winners":[8],"scores":null,"buncos":{},"at":1798276012.550198,"minis":{},"wipeouts":{},"reported":true}],["door-drawn",{"order":[3,4,12,2,5,11,6,7,10,1,9,8]}]]');
INSERT INTO "entries" VALUES(2,1,'','open-night','host',1.79827601257208800314e+09,'[["night-opened",{"rules":{"games":1,"layout":"individual","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"standard","stakes":{"prizes":null,"one_each":false,"roll_offs":false,"pot":null},"caller_mode":false,"at_the_door":0,"as_listed":true}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":9,"name":"Ida","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":10,"name":"Jon","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":11,"name":"Kari","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":12,"name":"Liv","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":13,"name":"Mona","ghost":false,"replaces":null,"computer":false}],["round-seated",{"round":1,"seating":[[1,2,3,4,5],[6,7,8,9],[10,11,12,13]],"teams":false,"drawn":true,"final":false}]]');
INSERT INTO "entries" VALUES(2,2,'70542672b52b4dcd893c253ccff64454','report-win','host',1.79827601261344718931e+09,'[["bell-rung",{"round":1,"by_timer":false,"by_table":1}],["result-set",{"round":1,"table":1,"winners":[1],"scores":null,"buncos":{},"at":1798276012.6134472,"minis":{},"wipeouts":{},"reported":true}]]');
INSERT INTO "entries" VALUES(2,3,'6e54e41d91214f938d72a58d1cb0cd2e','report-win','host',1.79827601265077471727e+09,'[["result-set",{"round":1,"table":2,"winners":[6],"scores":null,"buncos":{},"at":1798276012.6507747,"minis":{},"wipeouts":{},"reported":true}]]');
INSERT INTO "entries" VALUES(2,4,'d3f34c75ce4f4f4da722a62dbc076532','report-win','host',1.79827601267395234107e+09,'[["result-set",{"round":1,"table":3,"winners":[10],"scores":null,"buncos":{},"at":1798276012.6739523,"minis":{},"wipeouts":{},"reported":true}],["round-seated",{"round":2,"seating":[[4,5,1,6,3],[7,8,9,10],[13,2,11,12]],"teams":false,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(2,5,'08bf6bd0aa8b472abda649265eb43e5d','start-round','host',1.7982760127110834122e+09,'[["round-started",{"round":2,"at":1798276012.7110834}]]');
INSERT INTO "entries" VALUES(2,6,'a95fc3fb9f074448a1cf250e99688db1','roll','host',1.79827601274370169632e+09,'[["rolled",["a95fc3fb9f074448a1cf250e99688db1",2,1,0,4,4,null,"turn",3,false,false,false,1798276012.7437017]]]');
INSERT INTO "entries" VALUES(2,7,'13274bf8fe4446cd89911657ac61c732','announce','host',1.7982760127630724907e+09,'[["announced",{"text":"Cake","at":1798276012.7630725,"until":null}]]');
INSERT INTO "entries" VALUES(3,1,'','open-night','host',1.7982760127731070519e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"stay","partners":"keep","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"same-chairs","stakes":{"prizes":null,"one_each":false,"roll_offs":false,"pot":null},"caller_mode":false,"at_the_door":0,"as_listed":true}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["round-seated",{"round":1,"seating":[[1,2,3,4],[5,6,7,8]],"teams":true,"drawn":true,"final":false}]]');
INSERT INTO "entries" VALUES(3,2,'13f0d3f80b694566ae87899df7665868','set-result','host',1.79827601280518126485e+09,'[["result-set",{"round":1,"table":1,"winners":[1,3],"scores":null,"buncos":{},"at":1798276012.8051813,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(3,3,'68f501adfcb64694b7305cec42c6fe08','set-result','host',1.79827601282986259461e+09,'[["result-set",{"round":1,"table":2,"winners":[5,7],"scores":null,"buncos":{},"at":1798276012.8298626,"minis":{},"wipeouts":{},"reported":false}],["round-seated",{"round":2,"seating":[[2,3,4,1],[6,7,8,5]],"teams":true,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(4,1,'','open-night','host',1.79827601304545712469e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"standard","stakes":{"prizes":[{"category":"most-buncos","label":"","place":1,"share":{"amount":4000,"basis_points":0,"rest":false},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"USD","buy_in":500,"charity":{"amount":0,"basis_points":0,"rest":false},"coin":1}},"caller_mode":false,"at_the_door":0,"as_listed":false}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":9,"name":"Ida","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":10,"name":"Jon","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":11,"name":"Kari","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":12,"name":"Liv","ghost":false,"replaces":null,"computer":false}],["round-seated",{"round":1,"seating":[[6,4,9,2],[3,11,7,8],[1,12,10,5]],"teams":true,"drawn":true,"final":false}]]');
INSERT INTO "entries" VALUES(4,2,'0e9b5ff9c917473fb58f15e4be26a2de','shout-bunco','host',1798276013.1019,'[["bunco-shouted",{"roll":["0e9b5ff9c917473fb58f15e4be26a2de",1,1,1,2,2,[1,1,1],"bunco",21,true,false,false,1798276013.1019]}]]');
INSERT INTO "entries" VALUES(4,3,'9086e4c6dc1742d88c37fc97a307529e','set-result','host',1.79827601311516022683e+09,'[["result-set",{"round":1,"table":1,"winners":[6,9],"scores":null,"buncos":{},"at":1798276013.1151602,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(4,4,'fbc2b321818843348d257686be0d1ba5','set-result','host',1.79827601311829090116e+09,'[["result-set",{"round":1,"table":2,"winners":[3,7],"scores":null,"buncos":{},"at":1798276013.118291,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(4,5,'483a47263ab343648a19780146c1ac61','set-result','host',1.79827601312589573862e+09,'[["result-set",{"round":1,"table":3,"winners":[1,10],"scores":null,"buncos":{},"at":1798276013.1258957,"minis":{},"wipeouts":{},"reported":false}],["round-seated",{"round":2,"seating":[[9,6,3,7],[11,8,10,1],[12,5,2,4]],"teams":true,"drawn":false,"final":false}]]');
INSERT INTO "entries" VALUES(4,6,'5b1b5d110d3c44899501d275f4a77cb2','end-night','host',1.79827601314164042473e+09,'[["night-ended",{"at":1798276013.1416404}]]');
CREATE TABLE nights (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	title TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	players INTEGER NOT NULL, 
	finished BOOLEAN NOT NULL, used_at DOUBLE DEFAULT '0' NOT NULL, entries INTEGER DEFAULT '0' NOT NULL, club TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "nights" VALUES(1,'LGBXV','9cfb2490d33d9c79011247115f9f07eaa56640529a77fc20d152cb89d89846bf','Høstfest',1.79827601222122311587e+09,12,1,1.79827601222911286353e+09,1,NULL);
INSERT INTO "nights" VALUES(2,'XCRTF','d0104f7a59bba408380831bf4724f2eb8bee2fff85b09e604fe78c7d9a3f3f3b','',1.79827601257208800314e+09,13,0,1.79827601257950878141e+09,1,NULL);
INSERT INTO "nights" VALUES(3,'VDHMZ','6df9d50771cf6dc5eecd60faaeb539349d6b1c23184b9fa81164ebd884bbcfb8','',1.7982760127731070519e+09,8,0,1.79827601277739334111e+09,1,NULL);
INSERT INTO "nights" VALUES(4,'MXPCV','31a9d8029e69a13ffade70b6125f26a8c613e50489b9c4d57e8470949505454b','Dicey Dames',1.79827601304545712469e+09,12,1,1.79827601305714631077e+09,1,'PCSXMCXSCKVK');
CREATE TABLE rule_sets (
	shelf TEXT NOT NULL, 
	name TEXT NOT NULL, 
	toml TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, 
	PRIMARY KEY (shelf, name)
);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('guest_address','');
CREATE TABLE shelved (
	shelf TEXT NOT NULL, 
	night INTEGER NOT NULL, 
	generation INTEGER NOT NULL, 
	PRIMARY KEY (shelf, night), 
	FOREIGN KEY(night) REFERENCES nights (id) ON DELETE CASCADE
);
CREATE INDEX ix_nights_used_at ON nights (used_at);
CREATE INDEX ix_shelved_night ON shelved (night);
CREATE INDEX ix_rule_sets_used_at ON rule_sets (used_at);
CREATE INDEX ix_clubs_used_at ON clubs (used_at);
CREATE INDEX ix_nights_club ON nights (club);
COMMIT;
