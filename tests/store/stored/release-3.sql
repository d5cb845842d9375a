BEGIN TRANSACTION;
CREATE TABLE bunco_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT bunco_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "bunco_version" VALUES('0005');
CREATE TABLE club_parts (
	club TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	id TEXT NOT NULL, 
	json TEXT NOT NULL, 
	PRIMARY KEY (club, kind, id), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','1','{"id":1,"name":"Anne","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','2','{"id":2,"name":"Bea","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','3','{"id":3,"name":"Cato","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','4','{"id":4,"name":"Dina","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','5','{"id":5,"name":"Eve","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','6','{"id":6,"name":"Finn","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','7','{"id":7,"name":"Gro","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','8','{"id":8,"name":"Hans","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','9','{"id":9,"name":"Ida","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','10','{"id":10,"name":"Jon","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','11','{"id":11,"name":"Kari","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','12','{"id":12,"name":"Liv","role":"member","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','13','{"id":13,"name":"Sally","role":"substitute","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','people','14','{"id":14,"name":"Tove","role":"substitute","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','3','{"id":3,"starts":"2031-03-13T19:00:00","host":3,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703274.5179884}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','4','{"id":4,"starts":"2031-04-10T19:00:00","host":4,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703274.5179884}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','5','{"id":5,"starts":"2031-05-08T19:00:00","host":5,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703274.5179884}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','6','{"id":6,"starts":"2031-06-12T19:00:00","host":6,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703274.5179884}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','7','{"id":7,"starts":"2031-07-10T19:00:00","host":7,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703274.5179884}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','8','{"id":8,"starts":"2031-08-14T19:00:00","host":8,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703274.5179884}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','9','{"id":9,"starts":"2031-09-11T19:00:00","host":9,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703274.5179884}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','10','{"id":10,"starts":"2031-10-09T19:00:00","host":10,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703274.5179884}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','11','{"id":11,"starts":"2031-11-13T19:00:00","host":11,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703274.5179884}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','12','{"id":12,"starts":"2031-12-11T19:00:00","host":12,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703274.5179884}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','changes','1','{"id":1,"at":1798703274.769226,"by":0,"what":"settings","person":null,"meeting":null,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','changes','2','{"id":2,"at":1798703274.8461854,"by":0,"what":"added","person":null,"meeting":13,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','13','{"id":13,"starts":"2019-03-14T19:00:00","host":null,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":{"version":0,"cards":{"1":{"wins":11,"losses":7,"buncos":2,"winnings":2500},"2":{"wins":0,"losses":0,"buncos":0,"winnings":0},"3":{"wins":0,"losses":0,"buncos":0,"winnings":0},"4":{"wins":0,"losses":0,"buncos":0,"winnings":0}},"left_over":0,"prizes":[{"prize":{"category":"most-wins","label":"","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":false},"winners":[1],"amount":2500}],"other_currency":""},"revision":0,"revised_at":1798703274.8463962}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','changes','3','{"id":3,"at":1798703274.8930173,"by":0,"what":"results","person":null,"meeting":13,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','changes','4','{"id":4,"at":1798703274.9427626,"by":null,"what":"started","person":null,"meeting":1,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','settings','0','{"name":"Dicey Dames","timezone":"America/Chicago","first":"2031-01-09T19:00:00","repeat":"monthly","seats":12,"preset":"standard","rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"stakes":{"prizes":[{"category":"most-buncos","label":"","place":1,"share":{"amount":4000,"basis_points":0,"rest":false},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"USD","buy_in":500,"charity":{"amount":0,"basis_points":0,"rest":false},"coin":1}},"table_names":[],"currency":"USD","made":13,"last_host":1,"generations":{},"language":"en","caller_mode":false,"place":"","note":"","theme":"luau","dues":500,"dues_per":"meeting","last_id":14,"party":false,"house_notes":"Winner brings dessert."}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','1','{"id":1,"starts":"2031-01-09T19:00:00","host":1,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":"XPHZH","started_early":"2026-12-31T01:47:00","players":[1,2,3,4,5,6,7,8,9,10,11,12],"names":["Anne","Bea","Cato","Dina","Eve","Finn","Gro","Hans","Ida","Jon","Kari","Liv"],"summary":{"version":6,"cards":{"1":{"wins":0,"losses":1,"buncos":1,"winnings":4000},"2":{"wins":1,"losses":0,"buncos":0,"winnings":0},"3":{"wins":0,"losses":1,"buncos":0,"winnings":0},"4":{"wins":1,"losses":0,"buncos":0,"winnings":0},"5":{"wins":0,"losses":1,"buncos":0,"winnings":0},"6":{"wins":0,"losses":1,"buncos":0,"winnings":0},"7":{"wins":0,"losses":1,"buncos":0,"winnings":0},"8":{"wins":1,"losses":0,"buncos":0,"winnings":0},"9":{"wins":1,"losses":0,"buncos":0,"winnings":0},"10":{"wins":1,"losses":0,"buncos":0,"winnings":0},"11":{"wins":0,"losses":1,"buncos":0,"winnings":0},"12":{"wins":1,"losses":0,"buncos":0,"winnings":0}},"left_over":2000,"prizes":[{"prize":{"category":"most-buncos","label":"","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":false},"winners":[1],"amount":4000}],"other_currency":""},"revision":1,"revised_at":1798703274.942815}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','14','{"id":14,"starts":"2032-01-08T19:00:00","host":1,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,3,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703275.0505006}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','payments','a','{"id":"a","amount":1250,"note":"Snacks","at":1798703275.053344,"voided":false,"payer":null,"period":""}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','changes','5','{"id":5,"at":1798703275.053344,"by":0,"what":"line-added","person":null,"meeting":null,"amount":1250,"text":""}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','changes','6','{"id":6,"at":1798703275.057603,"by":0,"what":"line-added","person":null,"meeting":null,"amount":300,"text":""}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','payments','b','{"id":"b","amount":300,"note":"","at":1798703275.057603,"voided":true,"payer":null,"period":""}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','changes','7','{"id":7,"at":1798703275.0630627,"by":0,"what":"line-voided","person":null,"meeting":null,"amount":300,"text":""}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','meetings','2','{"id":2,"starts":"2031-02-13T19:00:00","host":2,"place":"","note":"","theme":"","skipped":false,"coming":[1,2,4,5,6,7,8,9,10,11,12],"waiting":[],"away":[3],"confirmed":[],"maybe":[],"brings":{},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703274.5179884}');
INSERT INTO "club_parts" VALUES('FBQJSFTTSVLT','changes','8','{"id":8,"at":1798703275.0726733,"by":null,"what":"away","person":3,"meeting":2,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','settings','0','{"name":"Boo! Bunco","timezone":"America/Chicago","first":"2031-01-09T19:00:00","repeat":"none","seats":null,"preset":"standard","rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"stakes":{"prizes":null,"one_each":false,"roll_offs":false,"pot":null},"table_names":[],"currency":"USD","made":1,"last_host":0,"generations":{},"language":"en","caller_mode":false,"place":"12 Elm Street","note":"","theme":"halloween","dues":0,"dues_per":"meeting","last_id":1,"party":true,"house_notes":""}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','people','1','{"id":1,"name":"Ann","role":"substitute","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','changes','1','{"id":1,"at":1798703275.1439745,"by":1,"what":"joined","person":1,"meeting":null,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','changes','2','{"id":2,"at":1798703275.1439745,"by":1,"what":"coming","person":1,"meeting":1,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','people','2','{"id":2,"name":"Sue","role":"substitute","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":1}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','changes','3','{"id":3,"at":1798703275.1628773,"by":1,"what":"brings","person":1,"meeting":1,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','changes','4','{"id":4,"at":1798703275.1628773,"by":1,"what":"joined","person":2,"meeting":null,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','changes','5','{"id":5,"at":1798703275.1628773,"by":1,"what":"coming","person":2,"meeting":1,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','people','3','{"id":3,"name":"Bo","role":"substitute","phone":"","address":"","left":false,"turn":0,"member_since":0.0,"invited_by":null}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','meetings','1','{"id":1,"starts":"2031-01-09T19:00:00","host":null,"place":"","note":"","theme":"","skipped":false,"coming":[1,2],"waiting":[],"away":[],"confirmed":[1,2],"maybe":[3],"brings":{"1":"Dip"},"night":null,"started_early":null,"players":[],"names":[],"summary":null,"revision":0,"revised_at":1798703275.0813432}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','changes','6','{"id":6,"at":1798703275.2405076,"by":3,"what":"joined","person":3,"meeting":null,"amount":0,"text":""}');
INSERT INTO "club_parts" VALUES('HSLVDXKVGFZB','changes','7','{"id":7,"at":1798703275.2405076,"by":3,"what":"maybe","person":3,"meeting":1,"amount":0,"text":""}');
CREATE TABLE clubs (
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, by_visitor BOOLEAN DEFAULT 0 NOT NULL, last_date DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "clubs" VALUES('FBQJSFTTSVLT','59a01ce1a43a130d2fb02ef1cc7a1c800e19601e6eb07d225fb62a56ee0b6306',1.7987032750728056431e+09,0,1957222800.0);
INSERT INTO "clubs" VALUES('HSLVDXKVGFZB','f166a01e9bfa4054dcb829cbf49df59bbfea8ad3306d805914b6728f9ef78a48',1.79870327524067711829e+09,0,1925773200.0);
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
INSERT INTO "entries" VALUES(1,1,'','open-night','host',1.79870327371683311461e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"standard","stakes":{"prizes":[{"category":"most-wins","label":"","place":1,"share":{"amount":5000,"basis_points":0,"rest":false},"further":false},{"category":"most-buncos","label":"","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":false},{"category":"most-losses","label":"","place":1,"share":{"amount":0,"basis_points":0,"rest":false},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"USD","buy_in":3000,"charity":{"amount":0,"basis_points":0,"rest":true},"coin":1}},"caller_mode":false,"at_the_door":0,"as_listed":false,"edition":2}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":9,"name":"Ida","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":10,"name":"Jon","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":11,"name":"Kari","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":12,"name":"Liv","ghost":false,"replaces":null,"computer":false}],["details-set",{"details":{"title":"Høstfest 🍁","starts":1798703273.716833,"timezone":"","place":"","note":"","theme":"fall"}}],["groups-set",{"groups":[{"players":[1,2],"table":2}]}],["paid-set",{"players":[1,2,4,5,7,8,10,11],"paid":true}],["currency-set",{"currency":"USD"}],["prices-set",{"prices":{"1":3000,"2":4500,"4":3000,"5":4500,"7":3000,"8":4500,"10":3000,"11":4500}}],["house-notes-set",{"text":"Wear a hat.\nNo phones at dessert."}],["round-seated",{"round":1,"seating":[[8,11,6,5],[4,3,1,2],[12,7,9,10]],"teams":true,"drawn":true,"final":false,"at":1798703273.716833}]]');
INSERT INTO "entries" VALUES(1,2,'GDGcwcYm2G1gHoDK','set-fundraiser','host',1.79870327389339613914e+09,'[["fundraiser-set",{"fundraiser":{"goal":100000,"sponsors":[{"name":"Elm Bakery","table":2},{"name":"Ace","table":0}],"baskets":["Spa","Wine"],"payment_link":"https://pay.example.org/x"}}]]');
INSERT INTO "entries" VALUES(1,3,'4d57cc65792f4a5ba8de5cb0ce09d30d','add-money','host',1.79870327395147228243e+09,'[["line-added",{"line":{"id":"1","amount":20000,"note":"Mulligans","at":1798703273.9514723,"voided":false,"payer":null,"period":""}}]]');
INSERT INTO "entries" VALUES(1,4,'fefdb796e8b2452fb00a793d8ab0d01e','add-money','host',1.79870327397290444369e+09,'[["line-added",{"line":{"id":"2","amount":-15000,"note":"Hall","at":1798703273.9729044,"voided":false,"payer":null,"period":""}}]]');
INSERT INTO "entries" VALUES(1,5,'8ceab1168b9b46c695f5240e04bdde91','add-money','host',1.79870327399329376217e+09,'[["line-added",{"line":{"id":"3","amount":500,"note":"Oops","at":1798703273.9932938,"voided":false,"payer":null,"period":""}}]]');
INSERT INTO "entries" VALUES(1,6,'1081b5e7090b4ef08f72cd274feedd8a','void-money','host',1.79870327400742363926e+09,'[["line-voided",{"line":"3"}]]');
INSERT INTO "entries" VALUES(1,7,'9ccc74db2b1a43c39f2ac06c3be6b009','hold-draw','host',1.79870327402254700666e+09,'[["draw-held",{"number":1,"raffle":{"label":"","among":"everyone","first":0,"last":0,"takings":12000,"currency":"USD","prefix":"","digits":0},"winner":6,"absent":[]}]]');
INSERT INTO "entries" VALUES(1,8,'jJbioUgdDBNvPd0r','set-takings','host',1.79870327403454685209e+09,'[["takings-set",{"number":1,"takings":12800}]]');
INSERT INTO "entries" VALUES(1,9,'ZcqBewqKtF1h5-_J','hold-draw','host',1.7987032740938074588e+09,'[["draw-held",{"number":2,"raffle":{"label":"Spa","among":"everyone","first":0,"last":0,"takings":0,"currency":"","prefix":"","digits":0},"winner":6,"absent":[]}]]');
INSERT INTO "entries" VALUES(1,10,'d79a903dc77148c39e018fec48b83677','shout-bunco','host',1.79870327414936161036e+09,'[["bunco-shouted",{"roll":["d79a903dc77148c39e018fec48b83677",1,2,1,2,2,[1,1,1],"bunco",21,true,false,false,1798703274.1493616]}]]');
INSERT INTO "entries" VALUES(1,11,'062a9bdb408b44008673c534eb782b62','set-result','host',1.79870327416978216172e+09,'[["result-set",{"round":1,"table":1,"winners":[8,6],"scores":null,"buncos":{},"at":1798703274.1697822,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(1,12,'2cf8c81f920c48588e0769d252b8e2bf','set-result','host',1.79870327417856383329e+09,'[["result-set",{"round":1,"table":2,"winners":[4,1],"scores":null,"buncos":{},"at":1798703274.1785638,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(1,13,'9f7c06c6d86b4c65b4c7f8274e452c90','set-result','host',1.79870327419902014732e+09,'[["result-set",{"round":1,"table":3,"winners":[12,9],"scores":null,"buncos":{},"at":1798703274.1990201,"minis":{},"wipeouts":{},"reported":false}],["round-seated",{"round":2,"seating":[[6,8,4,1],[2,9,12,3],[11,5,10,7]],"teams":true,"drawn":false,"final":false,"at":1798703274.1990201}]]');
INSERT INTO "entries" VALUES(1,14,'be4bce86058e47338cbd9ef199404a9a','set-result','host',1.79870327422834253312e+09,'[["result-set",{"round":2,"table":1,"winners":[6,4],"scores":null,"buncos":{},"at":1798703274.2283425,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(1,15,'eed6d0cdf3c04cb6bee2d6064f937bfb','set-result','host',1.79870327424920654294e+09,'[["result-set",{"round":2,"table":2,"winners":[2,12],"scores":null,"buncos":{},"at":1798703274.2492065,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(1,16,'9485c91112a14b9a80a9b57f10b783f8','set-result','host',1.79870327428499770161e+09,'[["result-set",{"round":2,"table":3,"winners":[11,10],"scores":null,"buncos":{},"at":1798703274.2849977,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(2,1,'','open-night','host',1.79870327430957698822e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"standard","stakes":{"prizes":null,"one_each":false,"roll_offs":false,"pot":null},"caller_mode":false,"at_the_door":0,"as_listed":true,"edition":2}],["virtual-dice-set",{"dice":{"seats":0,"fill_tables":false,"one_device":false,"pace":"human","countdown":15,"call_seconds":5,"practice":false,"only_if_disconnected":true}}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["details-set",{"details":{"title":"","starts":1798703274.309577,"timezone":"","place":"","note":"","theme":"#7b2ff7 🎸"}}],["round-seated",{"round":1,"seating":[[1,2,3]],"teams":false,"drawn":true,"final":false,"at":1798703274.309577}]]');
INSERT INTO "entries" VALUES(3,1,'','open-night','host',1.79870327491970896727e+09,'[["night-opened",{"rules":{"games":1,"layout":"auto","table_names":"numbered","targets":[1,2,3,4,5,6],"bunco_points":21,"mini_points":5,"mini_ends_turn":false,"must_call":false,"wipeout":false,"ends_on":"team","goal":21,"round_seconds":180,"bunco_rings":false,"at_bell":"stop","tie_break":"roll-each-team","rotation":"winners-up","partners":"change","section_tables":0,"ghost_bunco":"partner","traveller":"none","finalists":0},"preset":"standard","stakes":{"prizes":[{"category":"most-buncos","label":"","place":1,"share":{"amount":4000,"basis_points":0,"rest":false},"further":false}],"one_each":false,"roll_offs":false,"pot":{"currency":"USD","buy_in":500,"charity":{"amount":0,"basis_points":0,"rest":false},"coin":1}},"caller_mode":false,"at_the_door":0,"as_listed":false,"edition":2}],["player-added",{"player":1,"name":"Anne","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":2,"name":"Bea","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":3,"name":"Cato","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":4,"name":"Dina","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":5,"name":"Eve","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":6,"name":"Finn","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":7,"name":"Gro","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":8,"name":"Hans","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":9,"name":"Ida","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":10,"name":"Jon","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":11,"name":"Kari","ghost":false,"replaces":null,"computer":false}],["player-added",{"player":12,"name":"Liv","ghost":false,"replaces":null,"computer":false}],["details-set",{"details":{"title":"Dicey Dames","starts":1798703220.0,"timezone":"America/Chicago","place":"","note":"","theme":"luau"}}],["house-notes-set",{"text":"Winner brings dessert."}],["round-seated",{"round":1,"seating":[[2,5,4,7],[8,11,12,3],[9,6,10,1]],"teams":true,"drawn":true,"final":false,"at":1798703274.919709}]]');
INSERT INTO "entries" VALUES(3,2,'b9979bc793ce45e68c8e9699441ffbcd','shout-bunco','host',1.79870327501709151261e+09,'[["bunco-shouted",{"roll":["b9979bc793ce45e68c8e9699441ffbcd",1,3,1,1,1,[1,1,1],"bunco",21,true,false,false,1798703275.0170915]}]]');
INSERT INTO "entries" VALUES(3,3,'eee913e4cb5a4c40a6089106faf1c768','set-result','host',1.79870327503529596328e+09,'[["result-set",{"round":1,"table":1,"winners":[2,4],"scores":null,"buncos":{},"at":1798703275.035296,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(3,4,'af6ca2d3976b4e3f95ffad06d27a7bc0','set-result','host',1.79870327503890275956e+09,'[["result-set",{"round":1,"table":2,"winners":[8,12],"scores":null,"buncos":{},"at":1798703275.0389028,"minis":{},"wipeouts":{},"reported":false}]]');
INSERT INTO "entries" VALUES(3,5,'fc6e795d9848450483634333e9693418','set-result','host',1.79870327504216980939e+09,'[["result-set",{"round":1,"table":3,"winners":[9,10],"scores":null,"buncos":{},"at":1798703275.0421698,"minis":{},"wipeouts":{},"reported":false}],["round-seated",{"round":2,"seating":[[12,4,2,8],[10,3,11,9],[1,6,5,7]],"teams":true,"drawn":false,"final":false,"at":1798703275.0421698}]]');
INSERT INTO "entries" VALUES(3,6,'42535f06e4454727b33dd89780814348','end-night','host',1.798703275045771122e+09,'[["night-ended",{"at":1798703275.0457711}]]');
CREATE TABLE former_shelves (
	shelf TEXT NOT NULL, 
	merged_into TEXT, 
	PRIMARY KEY (shelf)
);
CREATE TABLE nights (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	title TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	players INTEGER NOT NULL, 
	finished BOOLEAN NOT NULL, used_at DOUBLE DEFAULT '0' NOT NULL, entries INTEGER DEFAULT '0' NOT NULL, club TEXT, by_visitor BOOLEAN DEFAULT 0 NOT NULL, host_resets INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "nights" VALUES(1,'HBHXD','0cebaa5e2443db31d7b397a4d575e3b066a716df7ff58cd5f54d13cfb6875d81','Høstfest 🍁',1.79870327371683311461e+09,12,1,1.798703273731893301e+09,1,NULL,0,0);
INSERT INTO "nights" VALUES(2,'RKMVR','dd39fc45b8e0ead4064f2de3dc9ae354fb0e76696501a17fc15931b21e4866e3','',1.79870327430957698822e+09,3,0,1.79870327433934855464e+09,1,NULL,0,0);
INSERT INTO "nights" VALUES(3,'XPHZH','eb3c006ec76d69331d58a73817ad61f9b52edc7ec31af98f8b4d093d23833382','Dicey Dames',1.79870327491970896727e+09,12,1,1.79870327494267678259e+09,1,'FBQJSFTTSVLT',0,0);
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
	generation INTEGER NOT NULL, maker BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (shelf, night), 
	FOREIGN KEY(night) REFERENCES nights (id) ON DELETE CASCADE
);
CREATE TABLE shelved_clubs (
	shelf TEXT NOT NULL, 
	club TEXT NOT NULL, 
	standing TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	PRIMARY KEY (shelf, club), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
CREATE INDEX ix_nights_used_at ON nights (used_at);
CREATE INDEX ix_shelved_night ON shelved (night);
CREATE INDEX ix_rule_sets_used_at ON rule_sets (used_at);
CREATE INDEX ix_clubs_used_at ON clubs (used_at);
CREATE INDEX ix_nights_club ON nights (club);
CREATE INDEX ix_shelved_clubs_club ON shelved_clubs (club);
CREATE INDEX ix_former_shelves_merged_into ON former_shelves (merged_into);
COMMIT;
