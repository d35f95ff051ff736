# How aefi tells that a sentence is not English. Its words vote: those below for another language, and all others of the
# English dictionary for English. Words in another script always vote for another language. Write in lower case, with no
# accents.

# One vote each. List no word that English reports use, shorthand included. The headings serve only the reader, and a word
# of two languages stands under the first.
foreign:
  Spanish: >
    las, una, unas, unos, por, con, sin, que, pero, como, cuando, donde, tras, luego, despues, antes, desde, hasta,
    durante, entre, sobre, segun, hacia, bajo, muy, mucho, muchos, poco, tambien, tampoco, ningun, ninguna, ninguno,
    nunca, nada, ni, esta, este, esto, estos, estas, estaba, estoy, estuvo, estan, fue, fueron, hubo, habia, tiene,
    tengo, tenia, tuvo, tuve, siento, senti, puedo, puede, pudo, dio, hace, hizo, ella, otro, otra, otros, otras, todo,
    toda, todos, ambos, ambas, mismo, misma, aun, ahora, hoy, ayer, cada, tres, cuatro, cinco, diez, primera, primer,
    segunda, segundo, tercera, siguiente, dia, dias, hora, horas, minutos, semana, semanas, meses, ano, anos, noche,
    manana, tarde, edad,
    paciente, pacientes, mujer, hombre, varon, nino, nina, lactante, bebe, madre, padre, femenina, femenino, masculino,
    embarazada, embarazo, medico, enfermera, urgencias, consulta, ingreso, ingresa, ingresado, ingresada, alta,
    traslado, centro, salud,
    niega, niegan, nego, negativo, negativa, negativos, positivo, positiva, descarta, descartan, descarto, descartado,
    descartada, ausencia, ausente, ausentes, refiere, presenta, presento, presentan, acude, inicia, inicio, comienza,
    comenzo, recibe, recibio, aplica, aparece, aparicion, observa, evidencia, administra, realiza, requiere, requirio,
    cede, cedio, mejora, mejoria, evolucion, recuperado, recuperada, recuperacion, resuelto, fallece, fallecio, muerte,
    sospecha, diagnostico, tratamiento, antecedentes, cuadro, sintomas, signos, prueba, pruebas, resultado, normales,
    estable, reposo,
    vacuna, vacunas, vacunacion, vacunado, vacunada, dosis, inyeccion, aplicacion, puncion, refuerzo, reaccion, alergia,
    alergias, alergica, alergico, anafilaxia, anafilactico, anafilactica, choque,
    dolor, dolores, duele, fiebre, febricula, cefalea, mareo, mareos, vomito, vomitos, tos, disnea, estridor,
    sibilancias, ronchas, habones, erupcion, exantema, eritema, prurito, picazon, picor, comezon, hinchazon, hinchado,
    inflamacion, enrojecimiento, ardor, escalofrios, cansancio, fatiga, malestar, debilidad, desmayo, convulsiones,
    llanto, palidez, sudoracion, hormigueo, entumecimiento, parestesias, mialgia, mialgias, artralgia, artralgias,
    astenia, taquicardia, hipotension, hipertension, hipotonia, palpitaciones, perdida, conciencia, conocimiento,
    dificultad, respirar, respiratoria, falta, sangrado, petequias, trombocitopenia, broncoespasmo, absceso, nodulo,
    adenopatia, somnolencia, opresion,
    brazo, brazos, pierna, piernas, cabeza, cara, cuello, garganta, lengua, labios, ojos, parpados, boca, pecho, torax,
    toracico, espalda, hombro, muslo, mano, manos, piel, cuerpo, corazon, sangre, miembros, extremidades, zona, sitio,
    lugar, izquierdo, izquierda, derecho, derecha, leve, moderado, moderada, fuerte, intenso, intensa, agudo, aguda,
    elevado, elevada, generalizado, generalizada, cutanea, cutaneo,
    adrenalina, epinefrina, corticoides, antihistaminicos, ibuprofeno, oxigeno, suero, plaquetas, troponina, leucocitos,
    hemoglobina, hemograma, creatinina, glucosa, proteinas, dimero, presion, saturacion, frecuencia, temperatura,
    analitica, ecografia, resonancia, electrocardiograma, ecocardiograma, reflejos,
    observan, observaron, observo, aprecia, aprecian, presentaba, presentando, presentar, presencia, constata, detecta,
    detectan, hallazgos, exploracion, descartar, descartados, descartadas, negada, negados, negadas, manejo, hielo,
    induracion, rigidez,
    mmii, mmss, plaquetopenia, hematologia, neurologia, cardiologia, pediatria, hospitalaria, domicilio, seguimiento,
    observacion, caida, herida, rodilla, codo, cadera, dedos, oido, nariz, dientes, orina, heces, vertigos, insomnio,
    apetito, gripe, neumonia, lipotimia, precordialgia, epigastralgia, disfagia, disfonia, paresia
  Portuguese: >
    nao, sem, uma, umas, nas, aos, pelo, pela, apos, depois, muito, muita, tambem, nenhum, nenhuma, nem, foi, foram,
    teve, tinha, esteve, houve, havia, seu, sua, ela, isso, mesmo, ainda, hoje, ontem, duas, dois, primeira, seguinte,
    noite, idade, doente, utente, mulher, homem, crianca, menino, menina, lactente, feminino, gestante,
    nega, negou, negado, relata, relatou, refere, referiu, apresenta, apresentou, apresentando, evoluiu, iniciou,
    recebeu, procurou, encaminhado, encaminhada, internado, internada, internacao, atendimento, melhora, evolucao,
    obito, suspeita, tratamento, quadro, sinais, exame, exames, normais, estavel,
    vacina, vacinas, vacinacao, vacinado, vacinada, injecao, aplicacao, reacao, reforco,
    dor, dores, febre, cefaleia, tontura, tonturas, enjoo, diarreia, tosse, dispneia, sibilos, chiado, coceira, prurido,
    inchaco, vermelhidao, manchas, calafrios, cansaco, fadiga, fraqueza, desmaio, convulsao, convulsoes, choro,
    sudorese, formigamento, dormencia, paralisia, hipotensao, perda, consciencia, dificuldade, trombose, miocardite,
    abscesso, sonolencia,
    braco, bracos, perna, pernas, cabeca, rosto, pescoco, lingua, olhos, peito, toracica, ombro, coxa, maos, pele,
    corpo, sangue, membros, esquerdo, esquerda, direito, direita, dipirona, corticoide, pressao, saturacao,
    negam, afastada, afastado, observado, observada, observados, conduta, liberado, liberada,
    hiperemia, cianose, epistaxe, queda, joelho, cotovelo, orelha, fezes, insonia, semanal, controle, uso, repouso,
    acompanhamento, observacao
  French: >
    une, dans, avec, sans, pour, sur, sous, chez, apres, avant, depuis, puis, lors, mais, donc, qui, aux, cette, ces,
    leur, elle, ils, nous, aussi, aucun, aucune, pas, rien, jamais, sont, etait, ete, avait, avoir, etre, fait, ont,
    tout, toute, tous, deux, trois, premiere, deuxieme, troisieme, jour, jours, heure, heures, semaine, semaines, mois,
    soir, matin, lendemain, veille,
    patiente, femme, homme, enfant, nourrisson, fille, garcon, agee, enceinte, medecin, urgences, hopital, hospitalisee,
    domicile,
    nie, presente, presentait, signale, rapporte, recu, survenue, apparition, ecarte, ecartee, exclu, exclue, eliminee,
    negatif, positif, guerison, gueri, retabli, retablie, amelioration, spontanee, deces, decede, decedee, traitement,
    traite, traitee, prise, bilan, examen, symptomes, signes, normale, normaux, suivi,
    rappel, allergie, allergique, anaphylaxie, anaphylactique, choc,
    douleur, douleurs, douloureux, douloureuse, fievre, cephalee, cephalees, maux, vertige, vertiges, nausee, nausees,
    vomissement, vomissements, diarrhee, toux, dyspnee, essoufflement, sibilants, urticaire, erytheme, prurit,
    demangeaisons, oedeme, angioedeme, gonflement, rougeur, chaleur, frissons, courbatures, faiblesse, pleurs, paleur,
    sueurs, fourmillements, engourdissement, paresthesies, paralysie, myalgie, myalgies, arthralgies, asthenie,
    tachycardie, bradycardie, hypotonie, perte, connaissance, difficulte, respiratoire, saignement, thrombose,
    thrombopenie, myocardite, pericardite, bronchospasme, abces, adenopathie, crise,
    bras, jambe, jambes, tete, visage, cou, gorge, langue, levres, yeux, paupieres, bouche, poitrine, thoracique,
    epaule, cuisse, peau, coeur, membre, membres, inferieurs, gauche, droit, droite, leger, legere, aigu, aigue, elevee,
    generalisee, cutanee, cutanees,
    antihistaminique, plaquettes, troponine, arterielle, echographie,
    retour, maison, duree, arret, aucuns, absents, absente, absentes, niee, constate, constatee, retrouve, retrouvee,
    elimine, importante, persistante,
    chaud, froid, sommeil, genou, coude, doigts, oreille, selles, ventre, plaie, lipothymie, traumatisme, cranien,
    benigne, consulte, arrivee, prescrit, hausse, baisse, plusieurs, quelques, toujours
  German: >
    das, dem, ein, eine, einer, einem, einen, eines, und, oder, aber, mit, ohne, nach, vor, bei, beim, seit, vom, zum,
    zur, auf, aus, fur, fuer, uber, ueber, unter, durch, wegen, sowie, auch, noch, nur, sehr, dann, danach, zuvor, etwa,
    kein, keine, keinen, keiner, keinerlei, nicht, nein, weder, ist, sind, wurde, wurden, wird, waren, hatte, habe,
    haben, konnte, sich, sie, dass, zwei, drei, erste, ersten, zweite, zweiten, tage, tagen, stunde, stunden, minuten,
    woche, wochen, monate, jahre, jahren, jahrige, jahriger, jaehrige, jaehriger, abend, morgen, folgetag,
    patientin, frau, mann, saugling, madchen, weiblich, mannlich, arzt, hausarzt, notarzt, notaufnahme, krankenhaus,
    klinik, aufnahme, stationar, stationare, stationaere, ambulant,
    verneint, ausgeschlossen, ausschluss, unauffallig, unauffaellig, berichtet, erhielt, trat, traten, aufgetreten,
    auftreten, beginn, entwickelte, zeigte, besserung, ruckbildung, verlauf, genesen, verstorben, verdacht, diagnostik,
    behandlung, therapie, gabe, befund, beschwerden, symptome, bekannt, hinweis, anhalt, entlassung,
    impfung, geimpft, impfstoff, impfstelle, einstichstelle, injektion, injektionsstelle, reaktion, allergische,
    anaphylaktischer, anaphylaktische, schock,
    schmerz, schmerzen, kopfschmerzen, gliederschmerzen, brustschmerzen, fieber, schwindel, ubelkeit, uebelkeit,
    erbrechen, durchfall, husten, atemnot, luftnot, dyspnoe, giemen, urtikaria, nesselsucht, quaddeln, ausschlag,
    hautausschlag, juckreiz, odem, oedem, angioodem, angiooedem, schwellung, geschwollen, rotung, roetung,
    schuttelfrost, schuettelfrost, mudigkeit, muedigkeit, abgeschlagenheit, schwache, schwaeche, ohnmacht, synkope,
    krampfanfall, fieberkrampf, schreien, blasse, kribbeln, taubheit, lahmung, laehmung, tachykardie, herzrasen,
    bewusstlos, bewusstlosigkeit, blutung, thrombozytopenie, myokarditis, perikarditis,
    oberarm, bein, beine, beinen, kopf, gesicht, hals, zunge, lippen, augen, brust, schulter, haut, korper, herz, blut,
    rechts, linken, linker, rechten, rechter, beidseits, leicht, leichte, starke, starkes, hohes, akut, akute, erhoht,
    erhoeht,
    kortison, thrombozyten, leukozyten, blutdruck,
    verneinte, negiert, nachweis, dauer, empfohlen, fehlt, fehlen,
    bds, ggf, bzw, kollaps, sturz, stabil, langsam, schwer, schwere, deutlich, deutliche, mehrere, wieder, immer, kaum,
    zunehmend, anhaltend, rucklaufig, ruecklaufig, kontrolle, kontrollen, lokal, lokale, lokalreaktion, prednisolon,
    dexamethason, petechien, oberschenkel, unterschenkel, nacken, rucken, bauch, ohr, nase, mund, stuhl, blutbild,
    temperatur, kreislauf
  Italian: >
    gli, della, dello, delle, degli, dei, nel, nella, nelle, alla, alle, dal, dalla, sul, sulla, senza, dopo, prima,
    che, anche, molto, nessun, nessuna, nessuno, stato, stata, aveva, hanno, questo, questa, giorno, giorni, settimana,
    mesi, anni, paziente, uomo, bambino, bambina, ospedale, soccorso, ricovero, ricoverato, ricoverata,
    riferisce, riferito, comparsa, insorgenza, assenza, assente, escluso, esclusa, risoluzione, guarigione,
    miglioramento, decesso, terapia, trattamento, somministrazione, sintomi, segni, esami, vaccino, vaccinazione,
    iniezione, reazione, anafilassi, anafilattico,
    dolore, dolori, febbre, vertigini, capogiri, orticaria, eruzione, gonfiore, rossore, brividi, stanchezza, debolezza,
    malessere, svenimento, convulsioni, formicolio, ipotensione, perdita, coscienza, difficolta, respiro,
    braccio, gamba, gambe, testa, viso, volto, gola, labbra, occhi, petto, spalla, pelle, sede, sinistro, sinistra,
    destro, destra, lieve, diffusa, piastrine, pressione
  Dutch: >
    het, een, zonder, geen, niet, voor, bij, naar, uit, ook, nog, maar, zijn, werd, werden, heeft, hebben, kreeg,
    waarna, daarna, sinds, wel, zeer, hij, zij, haar, deze, twee, eerste, tweede, dag, dagen, uur, uren, weken, maanden,
    jaar, jarige, vrouw, meisje, jongen, huisarts, ziekenhuis, opname, opgenomen,
    ontkent, uitgesloten, hersteld, herstel, overleden, behandeld, behandeling, klachten, vaccinatie, inenting, prik,
    prikplek, injectieplaats, reactie, anafylaxie, anafylactische,
    pijn, koorts, hoofdpijn, spierpijn, duizelig, duizeligheid, misselijk, misselijkheid, braken, diarree, hoesten,
    benauwd, benauwdheid, kortademig, galbulten, netelroos, uitslag, huiduitslag, jeuk, oedeem, zwelling, roodheid,
    rillingen, moe, vermoeidheid, flauwgevallen, bewusteloos, hypotensie,
    bovenarm, benen, hoofd, gezicht, ogen, borst, huid, lichaam, bloeddruk
  Others: >
    bez, brak, oraz, jest, przez, pacjent, pacjentka, szczepieniu, szczepienia, goraczka, obrzek, wysypka, pokrzywka,
    och, inte, ingen, inga, efter, utan, ikke, uden, uten, etter, feber, smerte, smerter, svullnad, utslag, utslett,
    udslaet,
    rokotuksen, jalkeen, kuume, potilas, eika,
    nebo, ockovani, horecka, bolest, nincs, oltas,
    fara, dupa, pacientul, pacienta, vaccinare, febra, durere,
    sonra, sonrasi, yok, degil, agri,
    tidak, yang, dengan, setelah, pasien, demam, nyeri, tanpa,
    despres,
    walang, hindi, lagnat, khong, benh

# Half a vote each, since English shorthand, names and misspellings have them too. So has a word with an accent.
hints: >
  y, de, la, el, en, al, se, su, un, lo, le, es, ya, du, des, et, au, ne, est, il, ce, ans, je, em, da, os, ao, ou, um,
  zu, den, di, si, van, op, te, der, les, dos, ele, tem, del, los, calor, para, von, com, sus, sono, mas, mae, ses,
  vaccin, solo, mucha, diarrea, tachicardia, dispnea, sincope, bradicardia, negativ, positiv, trombosis, miocarditis,
  paralisis, cianosis, sindrome, nauseas, hay, ich, mir

# Half a vote for a word of six letters or more that ends so, and is not in the English dictionary.
foreign endings: >
  a, o, i, ados, adas, idos, idas, icos, icas, osos, osas, cion, ciones, mente, dad, ente, entes, ante, antes, ales,
  ivos, ivas, coes, agem, ais, ou, eron, aron,
  oire, oires, isme, ismes, ique, iques, aire, aires, euse, euses, eux, ement, ements, ee, ees, ie, ies, ite, ose, ait,
  aient, elle, elles,
  ung, ungen, ig, ige, schaft, chen, sen, ten, len, gen, ern, keit, heit, isch, ische, ischen, ischer, lich, liche,
  lichen, iert, ierte, ierter, ierten, iger, igen, ende, enden, schmerzen, stelle,
  zione, ione, ale, ile, iles, are, esse, esses, ien, ese, ell, ellen, aler, lijk, lijke, heid, ingen

# A vote for English, from a word that ends so. The dictionary lacks many medical words, such as "anaphylactic".
english endings: ic, ed, ly, thy, ity, ness, ous, iae, pnea, pnoea, rrhea, rrhoea, gram, graphy, scopy, tomy

# No vote: they are in the English dictionary, but other languages write them alike or have borrowed them.
shared: >
  no, na, im, ate, crisis, me, do, as, so, in, on, or, an, am, was, war, die, is, met, come, per, non, son, via, mal,
  plus, par, car, ante, post, anti,
  patient, urticaria, angioedema, stridor, shock, edema, rash, wheezing, flush, syncope, malaise, fatigue, nausea,
  vertigo, tremor, purpura, prurigo, rubor, asthma, collapse, paralysis, stress, status,
  minute, minutes, dose, doses, site, point, face, arm, hand, abdomen, thorax, muscular, articular, ocular, vascular,
  lumbar, regular, superior, inferior, posterior, anterior,
  grave, severe, simple, important, possible, probable, favorable, stable, normal, negative, positive, type, date,
  suite, cause, mobile, urgent,
  adrenaline, adrenalin, cortisone, paracetamol, ibuprofen, aspirin, salbutamol, troponin, covid, pfizer, virus, test,
  tests, control, base, fine, tag, kind, links, labor, color, epistaxis, immediate, placard, chute, sortie, arcade,
  benin, pose, massif, grippe, trace, traces, douche, bout, bus, sang, sale, ample, guillain, barre,
  local, locale, total, oral, anal, renal, focal, fetal, natal, viral, vagal, fatal, nasal, banal, distal, complete,
  diffuse, diffuses, absent, intense, massive, multiple, multiples, large, labile, rare, double, triple,
  cm, mm, ml, mg, kg, dl, min, sec, hr, st, ca, re, ex, vs, iv, ii, id, pa, ta, fa, fr, ph, pat, lab, echo, scan,
  scanner, doppler, holter, liquor, serum, plasma, urine, insulin, cortex, reflex, reflexes,
  spasm, spasms, trouble, troubles, lesion, region, note, notes, travail, sport, cure, plaque, plaques, papules,
  macules, vesicles, nodule, nodules, masse, phase, episode, episodes,
  coma, trauma, distress, arrest, bolus, spray, gel, aura, tic, herpes, zoster, sepsis, lupus, angina, hernia, anemia,
  apnea, ictus, tonus, sinus,
  age, sex, ton, court, lit, fort, long, persist, present, presents, recent, sent, chair, fin, tot, hat, gut, bald,
  fast, rot, finger, mild,
  real, pie, pies, media, dual, comer, dice, pan, pus, sir, ser, mama, papa, visa, data, nova, era

# No vote for a word of six letters or more that ends so, unless it is listed above or has an accent.
shared endings: >
  tion, tions, sion, sions, ance, ence, itis, osis, ia, ma, al, ales, ome, ine, ines, ive, ives, ble, bles, ant, ants,
  ent, ents, ure, ures, age, ar, um, us
