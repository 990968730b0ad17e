package classlist

// italian has no "Nome" and no "Classe", which Portuguese and French give the same meanings.
//
//nolint:misspell // the words are Italian
var italian = language{
	page: western,
	headers: map[column]string{
		givenColumn:    "nomi,nome dell'alunno,nome dell'alunna,nome dello studente",
		familyColumn:   "cognome,cognomi,cognome dell'alunno,cognome dell'alunna,cognome dello studente",
		wholeColumn:    "nome e cognome,nome e cognome dell'alunno",
		turnedColumn:   "cognome e nome,cognome e nome dell'alunno,nominativo,nominativi",
		classColumn:    "classi,classe e sezione,classe frequentata",
		groupColumn:    "sezione,sez,gruppo,gruppi",
		yearColumn:     "anno di corso,anno corso",
		idColumn:       "codice sidi,cod sidi,sidi,id sidi,matricola,numero di matricola,n matricola",
		looseIDColumn:  "identificativo",
		numberColumn:   "codice,progressivo,progr",
		roleColumn:     "ruolo,qualifica,tipo utente,tipo di utente",
		statusColumn:   "stato,stato iscrizione,stato frequenza",
		unwantedColumn: "codice fiscale,cod fiscale,cod fisc,cf,data di nascita,data nascita,nato il,luogo di nascita,comune di nascita,sesso,indirizzo,telefono",
	},
	pupils: "alunno,alunna,alunni,alunne,allievo,allieva,allievi,studente,studentessa,studenti,bambino,bambina",
	staff:  "insegnante,insegnanti,docenti,dirigente,educatore,educatrice,sostegno,supplente,collaboratore,collaboratrice,amministratore,segreteria,genitore,genitori,tutore",
	titles: "sig,sig.ra,prof.ssa,dott,dott.ssa",
	gone:   "trasferito,trasferita,ritirato,ritirata,non frequentante,inattivo,inattiva,non attivo,non attiva,disattivato,disattivata",
	totals: "totale,totali,totale maschi,totale femmine,maschi,femmine,pagina di",
	notes:  "elenco,scuola,istituto,comprensivo,plesso,scolastico,stampato,totale",
}

// bareYear is a "Classe" that lacks its letter: 1, 1ª or 1^.
var bareYear = pattern(`^\d[ª°^]?$`)

// sezione returns the class's letter, where a list has it in a column beside the class.
func (s section) sezione(r row) string {
	at := s.at[groupColumn]
	if heading := key(s.top.cell(at)); !s.has(classColumn) || heading != "sezione" && heading != "sez" {
		return ""
	}
	return r.cell(at)
}
